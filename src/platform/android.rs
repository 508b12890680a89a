//! Calls into the Android activity.

use jni::JavaVM;
use jni::objects::{JObject, JString};
use std::path::PathBuf;

pub fn data_folder() -> Option<PathBuf> {
    let context = ndk_context::android_context();
    // SAFETY: the activity sets both pointers before any Rust code runs, and they last as long as the process.
    let (vm, activity) =
        unsafe { (JavaVM::from_raw(context.vm().cast()).ok()?, JObject::from_raw(context.context().cast())) };
    let mut env = vm.attach_current_thread().ok()?;
    let folder = env.call_method(&activity, "getFilesDir", "()Ljava/io/File;", &[]).ok()?.l().ok()?;
    let path = JString::from(env.call_method(&folder, "getAbsolutePath", "()Ljava/lang/String;", &[]).ok()?.l().ok()?);
    let path: String = env.get_string(&path).ok()?.into();
    Some(path.into())
}
