//! Calls into the activity, which is `platforms/android/MainActivity.kt`.

use crate::app::documents::Theme;
use crate::share::File;
use crate::words::Language;
use jni::objects::{JObject, JString};
use jni::{JNIEnv, JavaVM};
use std::path::PathBuf;

fn with_activity<T>(
    call: impl FnOnce(&mut JNIEnv, &JObject) -> jni::errors::Result<T>,
) -> Result<T, String> {
    let context = ndk_context::android_context();
    // SAFETY: the activity sets both pointers before any Rust code runs, and they last until it is
    // destroyed, which ends the process.
    let (vm, activity) = unsafe {
        (JavaVM::from_raw(context.vm().cast()), JObject::from_raw(context.context().cast()))
    };
    let done = vm.and_then(|vm| {
        let mut env = vm.attach_current_thread()?;
        let done = env.with_local_frame(8, |env| call(env, &activity));
        // An exception left pending would end the process at the next call.
        env.exception_clear().and(done)
    });
    done.map_err(|error| error.to_string())
}

pub(super) fn data_folder() -> Option<PathBuf> {
    let path = with_activity(|env, activity| {
        let folder = env.call_method(activity, "getFilesDir", "()Ljava/io/File;", &[])?.l()?;
        let path = JString::from(
            env.call_method(&folder, "getAbsolutePath", "()Ljava/lang/String;", &[])?
                .l()?,
        );
        env.get_string(&path).map(String::from)
    });
    path.ok().map(PathBuf::from)
}

pub fn keep_awake(awake: bool) {
    _ = with_activity(|env, activity| {
        env.call_method(activity, "keepAwake", "(Z)V", &[awake.into()])
            .map(drop)
    });
}

pub fn buzz() {
    _ = with_activity(|env, activity| env.call_method(activity, "buzz", "()V", &[]).map(drop));
}

/// Colors the system's bars, and their icons.
pub fn show_theme(theme: Theme) {
    _ = with_activity(|env, activity| {
        let name = env.new_string(<&str>::from(theme))?;
        env.call_method(activity, "showTheme", "(Ljava/lang/String;)V", &[(&name).into()])
            .map(drop)
    });
}

/// A plain exit would take the system's libraries apart under threads that still use them, and show
/// as a crash.
pub fn end_process() -> ! {
    // SAFETY: it takes no pointer, and runs no more of the program.
    unsafe { libc::_exit(0) }
}

/// Android's webview has no voice of its own.
pub fn speak(text: &str, language: Language) {
    _ = with_activity(|env, activity| {
        let text = env.new_string(text)?;
        let tag = env.new_string(language.to_string())?;
        let signature = "(Ljava/lang/String;Ljava/lang/String;)V";
        env.call_method(activity, "speak", signature, &[(&text).into(), (&tag).into()])
            .map(drop)
    });
}

pub fn hand_out(file: &File) -> Result<Option<String>, String> {
    with_activity(|env, activity| {
        let name = env.new_string(&file.name)?;
        let media_type = env.new_string(file.media_type)?;
        let bytes = env.byte_array_from_slice(&file.bytes)?;
        let arguments = [(&name).into(), (&media_type).into(), (&bytes).into()];
        env.call_method(activity, "share", "(Ljava/lang/String;Ljava/lang/String;[B)V", &arguments)
            .map(|_| None)
    })
}
