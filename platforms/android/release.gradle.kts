// platforms/android/build adds this to the app's build.gradle.kts, in which dx leaves the version code at 1.
// The passwords come from the environment, so that they are written to no file.
android {
    defaultConfig {
        versionCode = System.getenv("FACEDOWN_VERSION_CODE").toInt()
    }
    signingConfigs {
        create("facedown") {
            storeFile = file(System.getenv("FACEDOWN_KEYSTORE"))
            storePassword = System.getenv("FACEDOWN_KEYSTORE_PASSWORD")
            keyAlias = System.getenv("FACEDOWN_KEY_ALIAS")
            keyPassword = System.getenv("FACEDOWN_KEY_PASSWORD")
        }
    }
    buildTypes {
        getByName("release") {
            signingConfig = signingConfigs.getByName("facedown")
        }
    }
    lint {
        // The lint of dx's Android plugin crashes on newer JDKs, and would stop the build.
        checkReleaseBuilds = false
    }
}
