<?xml version="1.0" encoding="utf-8"?>
<!-- assets/icons/icon.svg, in the middle of an adaptive icon. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="108" android:viewportHeight="108">
    <group android:translateX="22" android:translateY="22">
        <group android:pivotX="24" android:pivotY="32" android:rotation="-14">
            <path android:fillColor="#d92f34" android:strokeColor="#f7f4ec" android:strokeWidth="2.5"
                android:pathData="M16,14h17a4,4 0 0 1 4,4v28a4,4 0 0 1 -4,4h-17a4,4 0 0 1 -4,-4v-28a4,4 0 0 1 4,-4z" />
        </group>
        <group android:pivotX="40" android:pivotY="32" android:rotation="12">
            <path android:fillColor="#2c3356" android:strokeColor="#f7f4ec" android:strokeWidth="2.5"
                android:pathData="M31,14h17a4,4 0 0 1 4,4v28a4,4 0 0 1 -4,4h-17a4,4 0 0 1 -4,-4v-28a4,4 0 0 1 4,-4z" />
            <path android:fillColor="#ffc531" android:pathData="M40,23l2.5,6.5L49,32l-6.5,2.5L40,41l-2.5,-6.5L31,32l6.5,-2.5z" />
        </group>
    </group>
</vector>
