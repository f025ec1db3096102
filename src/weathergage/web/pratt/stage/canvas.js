// A canvas that keeps up with its size and the theme, and is painted at most once a frame.

import { isEqual } from "../../common/equal.js";
import { h } from "../../common/render.js";
import { Brush } from "../draw/brush.js";
import { paintScene } from "../draw/paint.js";
import { currentPalette } from "../draw/palette.js";
import { watchGestures } from "./gestures.js";

/** @import { Lens, Size } from "../draw/lens.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Gestures } from "./gestures.js" */
/** @typedef {{marks: unknown, paint: (brush: Brush, marks: any) => void}} Overlay A page's own plain data, and its painter. */
/**
 * @typedef {object} Subject
 * @property {Scene} scene
 * @property {(size: Size) => Lens} lensFor asked at each painting
 * @property {unknown} [outlook] plain data that the lens depends on
 * @property {Gestures} [gestures]
 * @property {Overlay} [overlay]
 */

/** A phone's third and fourth pixel cost more than they show. */
const MOST_DENSITY = 2;

/** @type {WeakMap<HTMLCanvasElement, SceneCanvas>} */
const onThePage = new WeakMap();

/**
 * Labels keep clear of whatever lies beside it in its parent.
 * @param {string} label what the picture is of
 * @param {(canvas: SceneCanvas) => void} show called after each redraw
 * @param {{handled?: boolean}} [options] whether it answers to pointers and keys
 */
export function sceneCanvas(label, show, { handled = false } = {}) {
  return h("canvas.scene-canvas", {
    role: "img",
    "aria-label": label,
    tabindex: handled ? 0 : null,
    attach(element) {
      const canvas = new SceneCanvas(element);
      onThePage.set(element, canvas);
      if (handled) watchGestures(element, () => canvas.gestures);
      return () => canvas.destroy();
    },
    drawn: (element) => show(/** @type {SceneCanvas} */ (onThePage.get(element))),
  });
}

export class SceneCanvas {
  /** @type {Size} */
  size = { width: 0, height: 0 };
  /** @type {Subject | undefined} */
  #subject;
  #palette = currentPalette();
  #frame = 0;
  #element;
  #resizes;

  /** @param {HTMLCanvasElement} element */
  constructor(element) {
    this.#element = element;
    this.#resizes = new ResizeObserver(([{ contentRect }]) => {
      this.size = { width: contentRect.width, height: contentRect.height };
      this.#paint();
    });
    this.#resizes.observe(element);
  }

  get gestures() {
    return this.#subject?.gestures;
  }

  /** Most redraws of a page change nothing on the floor, and then nothing is painted. @param {Subject} subject */
  show(subject) {
    const [before, palette] = [this.#subject, currentPalette(Boolean(subject.scene.visibility))];
    const unchanged =
      palette === this.#palette &&
      isEqual(subject.outlook, before?.outlook) &&
      isEqual(subject.overlay, before?.overlay) &&
      isEqual(subject.scene, before?.scene);
    this.#subject = subject;
    this.#palette = palette;
    if (!unchanged) this.repaint();
  }

  repaint() {
    this.#frame ||= requestAnimationFrame(() => this.#paint());
  }

  destroy() {
    this.#subject = undefined;
    this.#resizes.disconnect();
  }

  #paint() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const [element, subject, size] = [this.#element, this.#subject, this.size];
    const context = size.width && size.height && element.getContext("2d", { alpha: false });
    if (!subject || !context) return;
    const density = Math.min(devicePixelRatio, MOST_DENSITY);
    // Rounded down, since a last row that is only partly painted would keep some of every frame.
    const [width, height] = [size.width, size.height].map((side) => Math.floor(side * density));
    if (element.width !== width || element.height !== height)
      Object.assign(element, { width, height });
    context.setTransform(density, 0, 0, density, 0, 0);
    const brush = new Brush(context, subject.lensFor(size), this.#palette);
    paintScene(brush, subject.scene, this.#covered());
    subject.overlay?.paint(brush, subject.overlay.marks);
    // A canvas does not rewrite its labels when their font arrives. Safari has no `loadingdone`.
    if (document.fonts.status === "loading") document.fonts.ready.then(() => this.repaint());
  }

  #covered() {
    const element = this.#element;
    const { x, y } = element.getBoundingClientRect();
    const overlays = [...(element.parentElement?.children ?? [])].filter((it) => it !== element);
    return overlays.map((overlay) => {
      const { left, top, right, bottom } = overlay.getBoundingClientRect();
      return { left: left - x, top: top - y, right: right - x, bottom: bottom - y };
    });
  }
}
