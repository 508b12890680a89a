package dev.dioxus.main

import android.content.ContentValues
import android.content.Intent
import android.content.res.Configuration
import android.graphics.Color
import android.graphics.drawable.ColorDrawable
import android.os.Bundle
import android.os.Process
import android.os.SystemClock
import android.provider.MediaStore
import android.speech.tts.TextToSpeech
import android.view.HapticFeedbackConstants
import android.view.View
import android.view.WindowInsets
import android.view.WindowManager
import android.webkit.JavascriptInterface
import android.webkit.WebView
import androidx.activity.OnBackPressedCallback
import androidx.core.view.WindowCompat
import java.io.IOException
import java.util.Locale
import java.util.concurrent.atomic.AtomicReference
import kotlin.math.roundToInt

typealias BuildConfig = app.facedown.table.BuildConfig

/** Longer than `src/shell/window.rs` waits for the last saves. */
private const val MILLIS_TO_END = 4500L

/** The page's colors in `assets/styles/base.css`. They are no resources, since dx first builds without ours. */
private val LIGHT_PAGE = Color.parseColor("#f6f3ea")
private val DARK_PAGE = Color.parseColor("#12141f")

/** The public functions are called from `src/platform/android.rs`, on any thread. */
class MainActivity : WryActivity() {
    override val handleBackNavigation: Boolean = false

    private var page: WebView? = null
    private var voice: TextToSpeech? = null
    private var chosenTheme = "device"
    private val link = AtomicReference("")

    /** What the scripts in `assets/scripts/` know as `FacedownActivity`. */
    inner class Bridge {
        @JavascriptInterface
        fun takeLink(): String = link.getAndSet("")
    }

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        // Android repeats the intent that first opened the app, both from the recent apps and after ending its process.
        val isFromRecents = (intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0
        if (savedInstanceState == null && !isFromRecents) offerLink(intent)
        keepClearOfBars()
        paintBars(resources.configuration)
        val back =
            object : OnBackPressedCallback(true) {
                override fun handleOnBackPressed() = goBack()
            }
        onBackPressedDispatcher.addCallback(this, back)
    }

    override fun onWebViewCreate(webView: WebView) {
        page = webView
        // It would be white until the page is drawn.
        webView.setBackgroundColor(Color.TRANSPARENT)
        scaleText(resources.configuration)
        webView.addJavascriptInterface(Bridge(), "FacedownActivity")
    }

    override fun onNewIntent(intent: Intent) {
        super.onNewIntent(intent)
        offerLink(intent)
    }

    override fun onConfigurationChanged(newConfig: Configuration) {
        super.onConfigurationChanged(newConfig)
        paintBars(newConfig)
        scaleText(newConfig)
    }

    /**
     * Dioxus can start only once in a process. So the process ends with its activity, and an activity that Android means
     * to create again is opened in a new one.
     */
    override fun onDestroy() {
        voice?.shutdown()
        if (isChangingConfigurations) startActivity(Intent.makeRestartActivityTask(componentName))
        super.onDestroy()
        // The Rust side now finishes its saves and ends the process. Holding this thread keeps a second activity out.
        SystemClock.sleep(MILLIS_TO_END)
        Process.killProcess(Process.myPid())
    }

    private fun offerLink(intent: Intent) {
        val address = intent.dataString ?: return
        link.set(address)
        page?.evaluateJavascript("dispatchEvent(new Event('hashchange'))", null)
    }

    /** Closes a sheet or goes up. From Home it leaves the app running, with its saves and its live table. */
    private fun goBack() {
        val shown = page
        if (shown == null) {
            moveTaskToBack(true)
        } else {
            shown.evaluateJavascript("window.facedownBack?.()") { wentBack -> if (wentBack != "true") moveTaskToBack(true) }
        }
    }

    /** Android 15 draws every app under its bars. Asking for that on older versions too gives one layout for all. */
    @Suppress("DEPRECATION")
    private fun keepClearOfBars() {
        WindowCompat.setDecorFitsSystemWindows(window, false)
        window.statusBarColor = Color.TRANSPARENT
        window.navigationBarColor = Color.TRANSPARENT
        findViewById<View>(android.R.id.content).setOnApplyWindowInsetsListener { view, insets ->
            val taken = insets.getInsets(WindowInsets.Type.systemBars() or WindowInsets.Type.displayCutout() or WindowInsets.Type.ime())
            view.setPadding(taken.left, taken.top, taken.right, taken.bottom)
            WindowInsets.CONSUMED
        }
    }

    /** The bars are clear, so the window behind them takes the page's color, and their icons the opposite. */
    private fun paintBars(configuration: Configuration) {
        val deviceIsDark = (configuration.uiMode and Configuration.UI_MODE_NIGHT_MASK) == Configuration.UI_MODE_NIGHT_YES
        val isDark = if (chosenTheme == "device") deviceIsDark else chosenTheme == "dark"
        window.setBackgroundDrawable(ColorDrawable(if (isDark) DARK_PAGE else LIGHT_PAGE))
        val bars = WindowCompat.getInsetsController(window, window.decorView)
        bars.isAppearanceLightStatusBars = !isDark
        bars.isAppearanceLightNavigationBars = !isDark
    }

    /** The webview would enlarge all text, also where a seat has no room for it. The styles follow the base size instead. */
    private fun scaleText(configuration: Configuration) {
        val settings = page?.settings ?: return
        settings.textZoom = 100
        settings.defaultFontSize = (16 * configuration.fontScale).roundToInt()
    }

    /** [name] is `device`, `light` or `dark`. */
    fun showTheme(name: String) {
        runOnUiThread {
            chosenTheme = name
            paintBars(resources.configuration)
        }
    }

    fun keepAwake(awake: Boolean) {
        val flag = WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON
        runOnUiThread { window.setFlags(if (awake) flag else 0, flag) }
    }

    fun buzz() {
        runOnUiThread { page?.performHapticFeedback(HapticFeedbackConstants.KEYBOARD_TAP) }
    }

    fun speak(
        text: String,
        languageTag: String,
    ) {
        fun say() {
            voice?.setLanguage(Locale.forLanguageTag(languageTag))
            voice?.speak(text, TextToSpeech.QUEUE_FLUSH, null, null)
        }
        runOnUiThread { if (voice == null) voice = TextToSpeech(this) { say() } else say() }
    }

    /** The file goes to Downloads, which needs no permission, and from there to the share sheet. */
    fun share(
        name: String,
        mediaType: String,
        bytes: ByteArray,
    ) {
        val about = ContentValues()
        about.put(MediaStore.MediaColumns.DISPLAY_NAME, name)
        about.put(MediaStore.MediaColumns.MIME_TYPE, mediaType)
        val file = contentResolver.insert(MediaStore.Downloads.EXTERNAL_CONTENT_URI, about) ?: throw IOException(name)
        (contentResolver.openOutputStream(file) ?: throw IOException(name)).use { it.write(bytes) }
        val send = Intent(Intent.ACTION_SEND).setType(mediaType).putExtra(Intent.EXTRA_STREAM, file)
        runOnUiThread { startActivity(Intent.createChooser(send.addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION), null)) }
    }
}
