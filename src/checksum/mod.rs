//! The CRC-32 that zip and PNG use. Its table is the small kind, since the fast one would add
//! 15 KB to the web app.

use crc::{CRC_32_ISO_HDLC, Crc};

pub static CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
