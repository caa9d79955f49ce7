// The system's own notifications, for a turn that comes while the player is looking elsewhere.
import { notifications } from "./switches.js";

if (notifications.isOn && window.Notification?.permission !== "granted") notifications.isOn = false;

export async function switchNotifications() {
  if (!notifications.isOn) await askPermission();
  notifications.isOn = !notifications.isOn;
}

async function askPermission() {
  if (!window.Notification || !isSecureContext) throw new Error("This browser does not offer notifications at this address.");
  if ((await Notification.requestPermission()) !== "granted")
    throw new Error("The browser is blocking notifications. Allow them in its settings for this site.");
}

/**
 * @param {string} words
 * @param {string} table Its id. Several tabs that tell of one table make a single notification.
 */
export function notifyOfTurn(words, table) {
  if (!notifications.isOn || document.hasFocus()) return;
  try {
    const notification = new Notification("Your turn", { body: words, tag: table, icon: "/static/mark.svg" });
    notification.onclick = () => {
      focus();
      if (!location.pathname.includes(table)) location.assign(`/tables/${table}`);
      notification.close();
    };
  } catch {
    // Some phones grant permission, and then allow notifications only from installed apps.
    notifications.isOn = false;
  }
}
