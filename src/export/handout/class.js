// Shows the frames that mazestep has written into the page. It knows nothing of searching.

/**
 * @typedef {{ name?: string, pictures: number[], narration: string, mistake?: boolean }} Side
 * @typedef {{ run: number, position: string, judge: string, sides: Side[], stop?: number, ask?: string,
 *   say?: string, choices?: [string, string | null][], verdicts?: string[] }} Frame
 * @typedef {{ stamps: string[], sprites: number[][], groups: number[][], pictures: number[][],
 *   runs: { facts: string, sample: string }[], frames: Frame[] }} Reel
 */

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const scripts = document.querySelectorAll(".reel");
const titles = document.querySelectorAll("#list b");
const slider = /** @type {HTMLInputElement} */ (find("#slider"));

/** @type {Reel[]} */
const reels = [];
/** Both count from 0. No lesson is open while the list is shown. */
let lesson = -1;
let at = 0;
/** The click that last picked a choice. @type {MouseEvent | undefined} */
let choosing;
let retry = 0;

/** @param {number} number @returns {Reel} */
function reelOf(number) {
  return (reels[number] ??= JSON.parse(scripts[number].textContent ?? ""));
}

/**
 * A string among the children stays text.
 * @param {string} tag @param {string} className @param {(Node | string)[]} children
 */
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** @param {string} text @param {(event: MouseEvent) => void} onclick */
function button(text, onclick) {
  return Object.assign(element("button", "", text), { onclick });
}

/** @param {Reel} reel @param {number} number */
function picture(reel, number) {
  const [x, y, width, height, ...groups] = reel.pictures[number];
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  svg.innerHTML = groups.map((group) => stamped(reel, reel.groups[group])).join("");
  return svg;
}

/** @param {Reel} reel @param {number[]} group The steps from each sprite's number to the next. */
function stamped(reel, group) {
  let number = 0;
  const sprites = group.map((step) => reel.sprites[(number += step)]);
  return sprites.map(([x, y, stamp]) => reel.stamps[stamp].replace(" ", ` transform="translate(${x} ${y})" `)).join("");
}

/** @param {Frame} frame @param {boolean} [wasRight] The question before was answered by its right choice. */
function words(frame, wasRight) {
  const lines = [];
  if (frame.verdicts) lines.push(element("p", wasRight ? "right" : "say", frame.verdicts[wasRight ? 1 : 0]));
  if (frame.ask) lines.push(element("p", "ask", frame.ask));
  if (frame.choices) {
    const reason = element("p", "wrong");
    const choices = frame.choices.map(([text, objection]) =>
      button(text, (event) => {
        choosing = event;
        if (objection) reason.textContent = objection;
        else show(lesson, at + 1, true);
        if (objection) reason.scrollIntoView({ block: "nearest" });
      }),
    );
    lines.push(element("div", "choices", ...choices), reason);
  }
  if (frame.say) lines.push(element("p", "say", frame.say));
  // A lesson's words replace the narration, unless that tells of a mistake.
  const narrations = frame.sides.map(({ mistake, narration }) =>
    element("p", mistake ? "mistake" : "", (frame.say || (frame.stop && frame.verdicts)) && !mistake ? "" : narration),
  );
  return [...lines, element("div", "narrations", ...narrations)];
}

/** A button for each stop, which leads to its first frame. @param {Reel} reel */
function stops(reel) {
  const numbers = new Set(reel.frames.flatMap((frame) => frame.stop || []));
  return [...numbers].map((number) =>
    button(String(number), () => show(lesson, reel.frames.findIndex((it) => it.stop === number))),
  );
}

/** The history keeps the step, for a reload and for Back. The address names only the lesson. */
function remember() {
  clearTimeout(retry);
  try {
    history.replaceState({ at }, "", `#${lesson + 1}`);
  } catch {
    // Browsers refuse a quick run of these, as from the slider. Some throw, and others ignore it.
  }
  if (history.state?.at !== at || location.hash !== `#${lesson + 1}`) retry = setTimeout(remember, 500);
}

/** The second tap of a double tap lands on whatever has replaced the choice. @param {MouseEvent} event */
function ignoreSecondTap(event) {
  if (!choosing || event.timeStamp - choosing.timeStamp > 500) return;
  if (Math.hypot(event.clientX - choosing.clientX, event.clientY - choosing.clientY) < 30) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/** @param {number} number @param {number} index @param {boolean} [wasRight] */
function show(number, index, wasRight) {
  const reel = reelOf(number);
  const last = reel.frames.length - 1;
  const [isNewLesson, focused] = [number !== lesson, document.activeElement];
  [lesson, at] = [number, Math.max(0, Math.min(index, last))];
  const frame = reel.frames[at];
  const texts = { title: titles[number].textContent, ...reel.runs[frame.run], judge: frame.judge, position: frame.position };
  for (const [id, text] of Object.entries(texts)) find(`#${id}`).textContent = text;
  const sides = frame.sides.map(({ name, pictures }) =>
    element("section", "", ...(name ? [element("h3", "", name)] : []), ...pictures.map((it) => picture(reel, it))),
  );
  find("#sides").replaceChildren(...sides);
  find("#sides").classList.toggle("compared", sides.length > 1);
  find("#words").replaceChildren(...words(frame, wasRight));
  // The buttons last through a lesson, so that one of them can keep the focus.
  if (isNewLesson) find("#stops span").replaceChildren(...stops(reel));
  for (const stop of find("#stops span").children) stop.ariaCurrent = stop.textContent === String(frame.stop) ? "step" : null;
  find("#stops").hidden = !find("#stops button");
  Object.assign(slider, { max: last, value: at });
  // On a phone, the buttons at the bottom may cover the choices.
  document.querySelector(".choices")?.scrollIntoView({ block: "nearest" });
  find("#back").toggleAttribute("disabled", at === 0);
  find("#forward").toggleAttribute("disabled", at === last);
  if (isNewLesson) scrollTo(0, 0);
  if (!focused?.isConnected || focused.matches(":disabled")) find("#words").focus({ preventScroll: true });
  remember();
}

/** What a clicker visits: the stops, and each question and answer in a quiz without any. @param {Reel} reel */
function pagesOf({ frames }) {
  const hasStops = frames.some((frame) => frame.stop);
  const isPage = (/** @type {number} */ index) => {
    const [frame, before] = [frames[index], frames[index - 1]];
    return frame.stop !== undefined || (hasStops ? before?.choices && before.stop : frame.choices || frame.verdicts);
  };
  return [...frames.keys()].filter(isPage);
}

/** Goes on from lesson to lesson. @param {1 | -1} way */
function turnPage(way) {
  const beyond = pagesOf(reelOf(lesson)).filter((index) => (index - at) * way > 0);
  const nearest = way > 0 ? 0 : -1;
  if (beyond.length > 0) show(lesson, beyond.at(nearest) ?? 0);
  else if (scripts[lesson + way]) show(lesson + way, pagesOf(reelOf(lesson + way)).at(nearest) ?? 0);
}

function followAddress() {
  const number = Number(location.hash.slice(1)) - 1;
  const isLesson = Boolean(scripts[number]);
  find("#list").hidden = isLesson;
  find("#lesson").hidden = !isLesson;
  if (isLesson) {
    show(number, history.state?.at ?? pagesOf(reelOf(number))[0] ?? 0);
    find("#title").focus({ preventScroll: true });
  } else {
    clearTimeout(retry);
    titles[lesson]?.closest("a")?.focus();
    lesson = -1;
  }
}

/** @type {Record<string, () => void>} */
const keys = {
  ArrowLeft: () => show(lesson, at - 1),
  ArrowRight: () => show(lesson, at + 1),
  PageUp: () => turnPage(-1),
  PageDown: () => turnPage(1),
  Home: () => show(lesson, 0),
  End: () => show(lesson, Infinity),
  Escape: () => (location.hash = ""),
};

addEventListener("keydown", (event) => {
  if (lesson >= 0 && event.key in keys && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    keys[event.key]();
  }
});
addEventListener("click", ignoreSecondTap, { capture: true });
addEventListener("hashchange", followAddress);
find("#previous-stop").onclick = keys.PageUp;
find("#back").onclick = keys.ArrowLeft;
find("#forward").onclick = keys.ArrowRight;
find("#next-stop").onclick = keys.PageDown;
find("#sides").onclick = (event) => show(lesson, at + (event.clientX < innerWidth / 3 ? -1 : 1));
slider.oninput = () => show(lesson, slider.valueAsNumber);
followAddress();
