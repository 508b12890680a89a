<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <!-- For a live table, and because Dioxus draws through a socket on 127.0.0.1. -->
    <uses-permission android:name="android.permission.INTERNET" />
    <!-- For Scan. It is asked for on the first scan. -->
    <uses-permission android:name="android.permission.CAMERA" />
    <uses-feature android:name="android.hardware.camera" android:required="false" />

    <queries>
        <intent><action android:name="android.intent.action.TTS_SERVICE" /></intent>
    </queries>

    <!-- hasFragileUserData: uninstalling offers to keep the games. -->
    <application
        android:allowNativeHeapPointerTagging="false"
        android:enableOnBackInvokedCallback="true"
        android:extractNativeLibs="true"
        android:hasCode="true"
        android:hasFragileUserData="true"
        android:icon="@mipmap/ic_launcher"
        android:label="Facedown"
        android:networkSecurityConfig="@xml/network_security_config"
        android:theme="@style/Theme.AppCompat.DayNight.NoActionBar">
        <!-- A second activity in one process panics, so there is one, and no change of configuration restarts it. -->
        <activity
            android:name="dev.dioxus.main.MainActivity"
            android:configChanges="orientation|screenLayout|screenSize|smallestScreenSize|keyboard|keyboardHidden|navigation|uiMode|locale|layoutDirection|density|fontScale|mcc|mnc|touchscreen|colorMode|fontWeightAdjustment|grammaticalGender|assetsPaths"
            android:exported="true"
            android:launchMode="singleTask"
            android:windowSoftInputMode="adjustResize">
            <meta-data android:name="android.app.lib_name" android:value="main" />
            <meta-data android:name="android.app.func_name" android:value="ANativeActivity_onCreate" />
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="facedown" />
            </intent-filter>
        </activity>
    </application>
</manifest>
