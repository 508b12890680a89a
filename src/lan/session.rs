//! One guest's socket, from hello to its end. It runs by itself, so that a slow guest holds up
//! nobody.

use super::Authority;
use super::conversation::{Conversation, STOPPED};
use crate::app::host::Visit;
use axum::extract::ws::{Message, WebSocket};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use tokio::time::{Instant, interval, timeout};

const PATIENCE: Duration = Duration::from_secs(10);
const PULSE: Duration = Duration::from_secs(5);
/// Thirty messages a second, and sixty at once.
const MESSAGE_COST: Duration = Duration::from_millis(33);
const MOST_DEBT: Duration = Duration::from_secs(2);

static VISITORS: AtomicU64 = AtomicU64::new(0);

pub async fn attend(mut socket: WebSocket, authority: &dyn Authority) {
    let Ok(Some(Ok(Message::Text(hello)))) = timeout(PATIENCE, socket.recv()).await else { return };
    let Some(arrival) = Conversation::hello(&hello) else { return };
    let visitor = VISITORS.fetch_add(1, Ordering::Relaxed);
    authority.visit(visitor, arrival);
    converse(&mut socket, authority, visitor).await;
    authority.visit(visitor, Visit::Leave);
}

/// Ends, with None, at the first thing that a guest's page would not do.
async fn converse(socket: &mut WebSocket, authority: &dyn Authority, visitor: u64) -> Option<()> {
    let mut conversation = Conversation::default();
    let mut changes = authority.changes();
    let mut pulse = interval(PULSE);
    let mut heard = Instant::now();
    let mut paid_until = Instant::now();
    changes.mark_changed();
    loop {
        let reply = tokio::select! {
            changed = changes.changed() => {
                changed.ok()?;
                let Some(view) = authority.view(visitor) else {
                    _ = timeout(PATIENCE, socket.send(STOPPED.into())).await;
                    return None;
                };
                conversation.show(view)
            }
            // A page cannot see pings, so it gets an empty message, and answers with one.
            _ = pulse.tick() => {
                if heard.elapsed() >= PATIENCE + PULSE {
                    return None;
                }
                Some(String::new())
            }
            message = socket.recv() => {
                heard = Instant::now();
                paid_until = paid_until.max(heard) + MESSAGE_COST;
                if paid_until - heard >= MOST_DEBT {
                    return None;
                }
                match message?.ok()? {
                    Message::Text(text) if !text.is_empty() => {
                        if let Some(tap) = conversation.hear(&text).ok()? {
                            authority.visit(visitor, tap);
                        }
                    }
                    Message::Binary(_) | Message::Close(_) => return None,
                    _ => {}
                }
                None
            }
        };
        if let Some(text) = reply {
            timeout(PATIENCE, socket.send(text.into())).await.ok()?.ok()?;
        }
    }
}
