//! Keeping a set of house rules under a name.

use super::{Screen, Screens};
use crate::app::Context;
use crate::app::documents::{Documents, Preset};
use crate::game::tidy_name;
use crate::words::say;

#[derive(Clone, Debug, PartialEq)]
pub enum PresetIntent {
    Name(String),
    Save,
    Delete(String),
    Restore(Preset),
}

pub(in crate::app) fn update(
    intent: PresetIntent,
    screens: &mut Screens,
    documents: &mut Documents,
    cx: &mut Context,
) {
    let kind = screens.form_kind();
    let Some(Screen::HouseRules { preset_name, .. }) = screens.top_mut() else { return };
    match intent {
        PresetIntent::Name(name) => *preset_name = name,
        PresetIntent::Save if tidy_name(preset_name).is_empty() => {
            cx.tell(say!("preset-needs-name"))
        }
        PresetIntent::Save => {
            let name = tidy_name(&std::mem::take(preset_name));
            screens.redraw_fields();
            let form = documents.library().form(kind);
            let (options, own_rules) = (form.applicable_options(), form.own_rules.clone());
            match documents.library_mut().add_preset(Preset {
                name: name.clone(),
                options,
                own_rules,
            }) {
                Some(old) => cx.tell_with_undo(
                    say!("preset-replaced", name = name),
                    PresetIntent::Restore(old),
                ),
                None => cx.tell(say!("preset-saved", name = name)),
            }
        }
        PresetIntent::Delete(name) => {
            if let Some(preset) = documents.library_mut().remove_preset(&name) {
                cx.tell_with_undo(
                    say!("deleted-named", name = name),
                    PresetIntent::Restore(preset),
                );
            }
        }
        PresetIntent::Restore(preset) => {
            documents.library_mut().add_preset(preset);
        }
    }
}
