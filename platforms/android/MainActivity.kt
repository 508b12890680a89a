package dev.dioxus.main

import android.content.ContentValues
import android.content.Intent
import android.os.Bundle
import android.provider.MediaStore
import android.speech.tts.TextToSpeech
import android.view.HapticFeedbackConstants
import android.view.View
import android.view.WindowInsets
import android.view.WindowManager
import android.webkit.JavascriptInterface
import android.webkit.WebView
import java.io.IOException
import java.util.Locale
import java.util.concurrent.atomic.AtomicReference

typealias BuildConfig = app.facedown.table.BuildConfig

/** The public functions are called from `src/platform/android.rs`, on any thread. */
class MainActivity : WryActivity() {
    override val handleBackNavigation: Boolean = false

    private var page: WebView? = null
    private var voice: TextToSpeech? = null
    private val link = AtomicReference("")

    /** What `assets/scripts/exchange.js` knows as `FacedownActivity`. */
    inner class Bridge {
        @JavascriptInterface
        fun takeLink(): String = link.getAndSet("")
    }

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        // Coming back through the recent apps repeats the intent that first opened the app.
        if (intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY == 0) link.set(intent.dataString ?: "")
        findViewById<View>(android.R.id.content).setOnApplyWindowInsetsListener { view, insets ->
            val taken = insets.getInsets(WindowInsets.Type.systemBars() or WindowInsets.Type.displayCutout() or WindowInsets.Type.ime())
            view.setPadding(taken.left, taken.top, taken.right, taken.bottom)
            WindowInsets.CONSUMED
        }
    }

    override fun onWebViewCreate(webView: WebView) {
        page = webView
        webView.addJavascriptInterface(Bridge(), "FacedownActivity")
    }

    override fun onNewIntent(intent: Intent) {
        super.onNewIntent(intent)
        link.set(intent.dataString ?: "")
        page?.evaluateJavascript("dispatchEvent(new Event('hashchange'))", null)
    }

    /** Closes a sheet or goes up. From Home it leaves the app running, with its saves and its live table. */
    @Deprecated("Still called, as long as the manifest does not opt in to predictive Back")
    @Suppress("MissingSuperCall")
    override fun onBackPressed() {
        val goUp = "document.getElementById('app')?.dataset.depth > 0 && (document.querySelector('#back button').click(), true)"
        page?.evaluateJavascript(goUp) { wentUp -> if (wentUp != "true") moveTaskToBack(true) }
    }

    override fun onDestroy() {
        voice?.shutdown()
        super.onDestroy()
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
