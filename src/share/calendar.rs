//! Days and times as the device's clock shows them. All else counts milliseconds since 1970.

use crate::words::say;
use chrono::{DateTime, Datelike, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta, Timelike};

const LAST_MILLISECOND_OF_9998: u64 = 253_370_764_799_999;
/// An evening goes on past midnight, until this hour.
const END_OF_THE_NIGHT: i64 = 5;

#[derive(Clone, Copy, Debug)]
pub struct Calendar {
    /// How many seconds the clock is ahead of UTC, at this time in UTC.
    offset: fn(NaiveDateTime) -> i32,
}

impl Default for Calendar {
    fn default() -> Self {
        Self::UTC
    }
}

impl Calendar {
    pub const UTC: Self = Self::with_offset(|_| 0);

    pub const fn with_offset(offset: fn(NaiveDateTime) -> i32) -> Self {
        Self { offset }
    }

    fn time(self, millis: u64) -> NaiveDateTime {
        let millis = millis.min(LAST_MILLISECOND_OF_9998) as i64;
        let utc = DateTime::from_timestamp_millis(millis).unwrap_or_default().naive_utc();
        utc + TimeDelta::seconds((self.offset)(utc).into())
    }

    pub fn day(self, millis: u64) -> NaiveDate {
        self.time(millis).date()
    }

    /// The day on which that evening began.
    pub fn evening(self, millis: u64) -> NaiveDate {
        (self.time(millis) - TimeDelta::hours(END_OF_THE_NIGHT)).date()
    }

    /// None for a day before 1970, or in the far future.
    pub fn noon_of(self, day: NaiveDate) -> Option<u64> {
        let noon = day.and_time(NaiveTime::from_hms_opt(12, 0, 0)?);
        let millis = noon.and_utc().timestamp_millis() - i64::from((self.offset)(noon)) * 1000;
        u64::try_from(millis)
            .ok()
            .filter(|&millis| millis <= LAST_MILLISECOND_OF_9998)
    }

    /// `2031-05-17`.
    pub fn iso_day(self, millis: u64) -> String {
        let day = self.day(millis);
        format!("{:04}-{:02}-{:02}", day.year(), day.month(), day.day())
    }

    /// `2031-05-17 19:30:00`.
    pub fn iso_time(self, millis: u64) -> String {
        let time = self.time(millis);
        let day = self.iso_day(millis);
        format!("{day} {:02}:{:02}:{:02}", time.hour(), time.minute(), time.second())
    }

    /// "May 17, 2031".
    pub fn in_words(self, millis: u64) -> String {
        let day = self.day(millis);
        let months = say!("date-months");
        let month = months.split(", ").nth(day.month0() as usize).unwrap_or_default();
        say!("date-day", day = day.day(), month = month, year = day.year().to_string())
    }
}

/// `2031-05-17`, `17.5.31` or `17/05/2031`, with or without a time after it.
pub fn read_day(text: &str, is_month_first: bool) -> Option<NaiveDate> {
    let text = text.split([' ', 'T']).next()?;
    let parts: Vec<&str> = text.split(['-', '.', '/']).collect();
    let numbers: Option<Vec<u32>> = parts.iter().map(|part| part.parse().ok()).collect();
    let [first, second, third] = numbers?[..] else { return None };
    let day = |year: u32, month, day| NaiveDate::from_ymd_opt(year.try_into().ok()?, month, day);
    let year = match (parts[0].len(), parts[2].len()) {
        (4, _) => return day(first, second, third),
        (_, 4) => third,
        (_, 2) => 2000 + third,
        _ => return None,
    };
    let (day_first, month_first) = (day(year, second, first), day(year, first, second));
    if is_month_first && !text.contains('.') {
        month_first.or(day_first)
    } else {
        day_first.or(month_first)
    }
}
