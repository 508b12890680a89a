//! The result as an SVG picture.

use super::sheet::{Placed, ranking};
use crate::game::Game;
use crate::words::{self, say};

const ROW: usize = 62;
const TOP: usize = 150;

fn escaped(text: &str, most: usize) -> String {
    let is_xml = |letter: &char| !letter.is_control() && !matches!(letter, '\u{fffe}' | '\u{ffff}');
    let text: String = words::shortened(text, most).chars().filter(is_xml).collect();
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

pub fn picture(game: &Game) -> String {
    let ranking = ranking(game);
    let highest = ranking
        .iter()
        .map(|placed| placed.total)
        .fold(game.full_scale(), u32::max);
    let row = |(at, Placed { place, team, total }): (usize, &Placed)| {
        let y = TOP + at * ROW;
        let color = if *place == 1 { "#ffc531" } else { "#f7f4ec" };
        let name = escaped(&words::team(game, team), 22);
        let bar = 416 * u64::from(*total) / u64::from(highest);
        format!(
            r##"<g transform="translate(30 {y})" fill="{color}" font-size="22" font-weight="700">
<rect width="480" height="54" rx="14" fill="#1f2333"/>
<text x="25" y="34" fill="#a9b0c7" text-anchor="middle">{place}</text>
<text x="48" y="29">{name}</text><text x="464" y="29" text-anchor="end">{total}</text>
<rect x="48" y="39" width="416" height="5" rx="2.5" fill="#3a4160"/>
<rect x="48" y="39" width="{bar}" height="5" rx="2.5"/>
</g>"##
        )
    };
    let rows: String = ranking.iter().enumerate().map(row).collect();
    let height = TOP + ranking.len() * ROW + 56;
    let lead = escaped(&words::Lead::of(game).sentence(), 56);
    let rounds = escaped(&words::rounds(game), 50);
    let size = (900 / lead.chars().count().max(1)).min(38);
    let footer = height - 24;
    let app = say!("app-name");
    let font = words::font_face();
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 540 {height}"
 width="540" height="{height}" font-family="Outfit, sans-serif" word-spacing="2">
<style>{font}</style><rect width="540" height="{height}" fill="#12141f"/>
<g text-anchor="middle" fill="#a9b0c7" font-size="18" font-weight="500">
<text x="270" y="78" fill="#ffc531" font-size="{size}" font-weight="700">{lead}</text>
<text x="270" y="114">{rounds}</text><text x="270" y="{footer}">{app}</text>
</g>
{rows}
</svg>
"##
    )
}
