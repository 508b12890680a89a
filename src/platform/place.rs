//! Where in the world the device is set to be.

use crate::share::{Calendar, Region};
use chrono::{Local, NaiveDateTime, TimeZone};

pub fn calendar() -> Calendar {
    Calendar::with_offset(|utc: NaiveDateTime| {
        Local.offset_from_utc_datetime(&utc).local_minus_utc()
    })
}

/// On Linux, numbers have a setting apart from the language's.
pub fn region() -> Region {
    let settings = ["LC_ALL", "LC_NUMERIC", "LANG"]
        .into_iter()
        .filter_map(|name| std::env::var(name).ok());
    Region::of(
        settings
            .filter(|locale| !locale.is_empty())
            .take(1)
            .chain(sys_locale::get_locales()),
    )
}
