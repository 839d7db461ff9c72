//! The reader's device and settings.

use serde_json::json;

use super::Page;

/// A window's inner size in CSS pixels.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub const SMALL_PHONE: Size = Size { width: 320, height: 568 };
    pub const PHONE: Size = Size { width: 390, height: 844 };
    /// What common phones leave to the page between the browser's bars, upright and on their side.
    pub const UPRIGHT: [Size; 2] = [Size { width: 360, height: 640 }, Size { width: 390, height: 664 }];
    pub const SIDEWAYS: [Size; 2] = [Size { width: 640, height: 300 }, Size { width: 750, height: 340 }];
    pub const TABLET: Size = Size { width: 768, height: 1024 };
    pub const LAPTOP: Size = Size { width: 1280, height: 720 };
}

impl Page {
    pub fn resize(&self, size: Size) {
        self.set_screen(size, false);
    }

    /// A touch screen that can zoom.
    pub fn become_phone(&self) {
        self.set_screen(Size::PHONE, true);
        self.call("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
    }

    fn set_screen(&self, Size { width, height }: Size, is_mobile: bool) {
        // A phone's scroll bars take no room.
        self.call("Emulation.setScrollbarsHidden", json!({ "hidden": width < Size::LAPTOP.width }));
        let screen = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": is_mobile });
        self.call("Emulation.setDeviceMetricsOverride", screen);
    }

    /// Sets a media feature such as `forced-colors`, in place of the one set before.
    pub fn prefer(&self, feature: &str, value: &str) {
        self.prefer_all(&[(feature, value)]);
    }

    /// They replace all earlier preferences.
    pub fn prefer_all(&self, features: &[(&str, &str)]) {
        let features: Vec<_> =
            features.iter().map(|(name, value)| json!({ "name": name, "value": value })).collect();
        self.call("Emulation.setEmulatedMedia", json!({ "features": features }));
    }

    pub fn use_print_styles(&self) {
        self.call("Emulation.setEmulatedMedia", json!({ "media": "print" }));
    }

    /// The mode in which a phone repaints light pages by itself.
    pub fn force_dark(&self) {
        self.call("Emulation.setAutoDarkModeOverride", json!({ "enabled": true }));
    }

    /// The browser's setting for the size of text, which is 16 by default.
    pub fn set_font_size(&self, pixels: u32) {
        self.call("Page.setFontSizes", json!({ "fontSizes": { "standard": pixels, "fixed": pixels } }));
    }

    /// The page's scripts only: a test's expressions are still evaluated.
    pub fn disable_scripts(&self) {
        self.call("Emulation.setScriptExecutionDisabled", json!({ "value": true }));
    }

    pub fn allow_clipboard(&self, is_allowed: bool) {
        let setting = if is_allowed { "granted" } else { "denied" };
        for name in ["clipboard-read", "clipboard-write"] {
            self.call_browser(
                "Browser.setPermission",
                json!({ "permission": { "name": name }, "setting": setting }),
            );
        }
    }
}
