//! The form for `site.toml`. Only the keys that were changed in it are rewritten.

use crate::event::Fields;
use crate::files::{CONTENT, Changes};
use crate::state::{Dialog, Editor};
use crate::texts::Text;

/// The stock theme's.
const USUAL_ACCENT: &str = "#1d4bbf";

/// An empty value is one that is not set.
pub(crate) struct Settings {
    pub(crate) title: String,
    pub(crate) logo: String,
    pub(crate) accent: String,
    pub(crate) footer: String,
    pub(crate) address: String,
    /// Each makes the form's HTML differ, so that it is painted anew over a colour that was picked.
    pub(crate) resets: usize,
}

impl Settings {
    /// A colour field takes only `#rrggbb`, and is never empty.
    pub(crate) fn shown_accent(&self) -> String {
        let digits = self.accent.trim_start_matches('#').to_lowercase();
        match digits.len() {
            _ if !digits.chars().all(|sign| sign.is_ascii_hexdigit()) => USUAL_ACCENT.to_owned(),
            3 => digits.chars().fold("#".to_owned(), |all, digit| format!("{all}{digit}{digit}")),
            6 => format!("#{digits}"),
            _ => USUAL_ACCENT.to_owned(),
        }
    }
}

impl Editor {
    pub(super) fn settings_path(&self) -> String {
        let usual = format!("{CONTENT}site.toml");
        self.files.keys().find(|path| path.eq_ignore_ascii_case(&usual)).cloned().unwrap_or(usual)
    }

    pub(super) fn open_settings(&mut self) {
        let path = self.settings_path();
        let toml = self.text_of(&path);
        if toml.is_none() && self.files.contains_key(&path) {
            return self.open_file(&path);
        }
        let [title, logo, accent, footer, address] = ["title", "logo", "accent", "footer", "base_url"]
            .map(|key| site::setting(toml.as_deref().unwrap_or_default(), key).unwrap_or_default());
        self.dialog = Some(Dialog::Settings(Settings { title, logo, accent, footer, address, resets: 0 }));
    }

    /// Takes what has been typed, if the form is open.
    pub(super) fn typed_settings(&mut self, fields: &Fields) -> Option<&mut Settings> {
        let Some(Dialog::Settings(settings)) = &mut self.dialog else { return None };
        if let Some(accent) = fields.get("accent").filter(|&accent| *accent != settings.shown_accent()) {
            settings.accent.clone_from(accent);
        }
        let texts = [
            ("title", &mut settings.title),
            ("logo", &mut settings.logo),
            ("footer", &mut settings.footer),
            ("address", &mut settings.address),
        ];
        for (name, value) in texts {
            // A field drops the line ends of its text.
            if let Some(typed) = fields.get(name).filter(|&typed| *typed != value.replace('\n', "")) {
                typed.trim().clone_into(value);
            }
        }
        Some(settings)
    }

    pub(super) fn reset_accent(&mut self, fields: &Fields) {
        if let Some(settings) = self.typed_settings(fields) {
            settings.accent.clear();
            settings.resets += 1;
        }
    }

    pub(super) fn save_settings(&mut self, fields: &Fields) {
        self.typed_settings(fields);
        let Some(Dialog::Settings(Settings { title, logo, accent, footer, address, .. })) =
            self.dialog.take()
        else {
            return;
        };
        let path = self.settings_path();
        let before = self.text_of(&path).unwrap_or_default();
        let mut toml = before.clone();
        // A browser's address bar leaves the scheme out, and so will she.
        let address = if address.is_empty() || address.contains("://") {
            address
        } else {
            format!("https://{address}")
        };
        let values =
            [("base_url", address), ("footer", footer), ("accent", accent), ("logo", logo), ("title", title)];
        for (key, value) in values {
            if site::setting(&toml, key).unwrap_or_default() != value {
                toml = site::with_setting(&toml, key, &value);
            }
        }
        if toml != before && self.change_files(Changes::from([(path, Some(toml.into()))])) {
            self.tell(Text::SettingsSaved.said());
        }
    }
}
