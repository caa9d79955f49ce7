// What runs on every page.
import "./double_clicks.js";
import "./storage_migration.js";
import "./turns.js";
