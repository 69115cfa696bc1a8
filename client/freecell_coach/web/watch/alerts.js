// Reaches a player whose own game covers the page: a small window that stays on top, a notification, and a sound.
import { button, element } from "../dom.js";
import { say } from "../words.js";

/** @type {{ window: Window | null, requestWindow: (size: object) => Promise<Window> } | undefined} */
const floating = Reflect.get(window, "documentPictureInPicture");
/** @type {AudioContext | undefined} */
let sound;
let notifying = false;

export const isOnTop = () => Boolean(floating?.window) || notifying;
export const onTopLabel = () => (floating ? "stay-on-top" : "notify-me");

/** A browser plays sound only once a click has allowed it. */
export function allowSound() {
  sound ??= new AudioContext();
  sound.resume().then(() => sound?.suspend());
}

/** @param {() => unknown} onHint */
export async function stayOnTop(onHint) {
  if (!floating) {
    notifying = "Notification" in window && (await Notification.requestPermission()) === "granted";
    return;
  }
  const { document: small } = await floating.requestWindow({ width: 340, height: 220 });
  small.head.append(Object.assign(element("link"), { rel: "stylesheet", href: new URL("page.css", location.href) }));
  small.documentElement.lang = document.documentElement.lang;
  small.body.className = "floating";
  small.body.append(element("div", "notes"), element("div", "buttons", button(say("hint"), onHint, "primary")));
}

/** @param {Node[]} nodes */
export const showOnTop = (nodes) => floating?.window?.document.querySelector(".notes")?.replaceChildren(...nodes);

export function closeOnTop() {
  floating?.window?.close();
}

/** @param {string} text @param {() => unknown} onClick @param {boolean} [grave] */
export async function tell(text, onClick, grave = false) {
  if (document.hasFocus()) return;
  if (notifying) new Notification("FreeCell Coach", { body: text, tag: "coach" }).addEventListener("click", onClick);
  if (!grave || !sound) return;
  await sound.resume();
  const tone = new OscillatorNode(sound, { frequency: 330 });
  tone.connect(new GainNode(sound, { gain: 0.15 })).connect(sound.destination);
  tone.addEventListener("ended", () => sound?.suspend());
  tone.start();
  tone.stop(sound.currentTime + 0.3);
}
