// A canvas that keeps up with its size and the theme, and is painted at most once a frame.

import { h } from "../../common/dom.js";
import { onThemeChange } from "../../common/theme.js";
import { Brush } from "../draw/brush.js";
import { paintScene } from "../draw/paint.js";
import { currentPalette } from "../draw/palette.js";

/** @import { Lens, Size } from "../draw/lens.js" */
/** @import { Scene } from "../scene.js" */

/** A phone's third and fourth pixel cost more than they show. */
const MOST_DENSITY = 2;

export class SceneCanvas {
  /** @type {Size} */
  size = { width: 0, height: 0 };
  /** Elements that lie over the canvas, which labels should keep clear of. @type {Element[]} */
  overlays = [];
  #palette = currentPalette();
  #frame = 0;
  #picture;
  #resizes;
  #stopWatchingTheme;
  #gone = new AbortController();

  /**
   * @param {string} label what the picture is of
   * @param {(size: Size) => {scene: Scene, lens: Lens} | undefined} picture asked for each frame
   */
  constructor(label, picture) {
    this.element = h("canvas.scene-canvas", { role: "img", "aria-label": label });
    this.#picture = picture;
    this.#resizes = new ResizeObserver(([{ contentRect }]) => {
      this.size = { width: contentRect.width, height: contentRect.height };
      this.#paint();
    });
    this.#resizes.observe(this.element);
    this.#stopWatchingTheme = onThemeChange(() => {
      this.#palette = currentPalette();
      this.redraw();
    });
    // A canvas does not rewrite its labels when their font arrives.
    document.fonts.addEventListener("loadingdone", () => this.redraw(), {
      signal: this.#gone.signal,
    });
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => this.#paint());
  }

  destroy() {
    cancelAnimationFrame(this.#frame);
    this.#resizes.disconnect();
    this.#stopWatchingTheme();
    this.#gone.abort();
  }

  #paint() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { element: canvas, size } = this;
    const picture = size.width && size.height && this.#picture(size);
    const context = canvas.getContext("2d", { alpha: false });
    if (!picture || !context) return;
    const density = Math.min(devicePixelRatio, MOST_DENSITY);
    // Rounded down, since a last row that is only partly painted would keep some of every frame.
    const [width, height] = [size.width, size.height].map((side) => Math.floor(side * density));
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    context.setTransform(density, 0, 0, density, 0, 0);
    paintScene(new Brush(context, picture.lens, this.#palette), picture.scene, this.#covered());
  }

  #covered() {
    const { x, y } = this.element.getBoundingClientRect();
    return this.overlays.map((overlay) => {
      const { left, top, right, bottom } = overlay.getBoundingClientRect();
      return { left: left - x, top: top - y, right: right - x, bottom: bottom - y };
    });
  }
}
