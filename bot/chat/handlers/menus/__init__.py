"""The menus that belong to no table: settings, rules, language, display, help and the welcome."""
