// A gamepad, settings and a full screen, for the tests of sound and controls.

/** Gives the page a pad, which stays out of sight until a button is pressed, as a real one does. */
export function scriptAGamepad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const vibrationActuator = { playEffect: () => (script.rumbles += 1) };
  const pad = { mapping: "standard", buttons, axes: [0, 0, 0, 0], vibrationActuator };
  const script = { pad, isConnected: false, polls: 0, rumbles: 0 };
  const getGamepads = () => {
    script.polls += 1;
    return [null, script.isConnected ? pad : null];
  };
  Object.assign(navigator, { getGamepads });
  Reflect.set(window, "padScript", script);
}

/**
 * Holds a button of the standard mapping until the page has seen it, and lets it go.
 * @param {number} index
 */
export async function pressOnThePad(index) {
  const script = Reflect.get(window, "padScript");
  if (!script.isConnected) {
    script.isConnected = true;
    dispatchEvent(new Event("gamepadconnected"));
  }
  for (const isPressed of [true, false]) {
    await new Promise((seen) => {
      const get = () => {
        seen(undefined);
        return isPressed;
      };
      script.pad.buttons[index] = Object.defineProperty({}, "pressed", { get });
    });
  }
}

export function unplugThePad() {
  Reflect.get(window, "padScript").isConnected = false;
}

/**
 * @param {"polls" | "rumbles"} what
 * @returns {number}
 */
export function countOfThePad(what) {
  return Reflect.get(window, "padScript")[what];
}

/**
 * Does nothing where the page has settings already.
 * @param {object} settings
 */
export function startWithSettings(settings) {
  const key = "wildstack/settings.json";
  if (location.protocol.startsWith("http") && localStorage.getItem(key) === null) {
    localStorage.setItem(key, `${Date.now()},${btoa(JSON.stringify({ version: 1, ...settings }))}`);
  }
}

export function startWithoutMusic() {
  startWithSettings({ music_volume: 0 });
}

export function startWithDevicesThatHaveGone() {
  startWithSettings({ microphone: "gone", speakers: "gone" });
}

export function startInFullScreen() {
  startWithSettings({ full_screen: true });
}

/**
 * @param {string} name
 * @returns {unknown}
 */
export function savedSetting(name) {
  return JSON.parse(atob(localStorage.getItem("wildstack/settings.json")?.split(",")[1] ?? ""))[name];
}

/** @returns {boolean} */
export function fillsTheScreen() {
  return document.fullscreenElement === document.documentElement;
}

/** As Escape does, which a script can't press for the browser itself. */
export function leaveFullScreen() {
  return document.exitFullscreen();
}
