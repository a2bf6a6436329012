// Pyxel draws on a canvas of a fixed size, one pixel for one. The page scales it, and shows its top left corner.
let scale = 1;

Object.assign(stormsweeper, {
  // Pyxel measures the canvas as it starts, and rounds down. In a zoomed page, 256 pixels can measure 255.99.
  prepareCanvas(w, h) {
    Object.assign(pyxelContext.canvas.style, { width: `${w + 0.5}px`, height: `${h + 0.5}px` });
  },

  // As text, which the game can compare in every frame at little cost. A hidden frame has no size.
  room() {
    const { width, height } = document.documentElement.getBoundingClientRect();
    const exact = (length) => Math.max(1, Math.round(length * devicePixelRatio)) / devicePixelRatio;
    return JSON.stringify([exact(width), exact(height), devicePixelRatio]);
  },

  show(w, h, newScale) {
    scale = newScale;
    const { canvas } = pyxelContext;
    Object.assign(canvas.style, { width: `${canvas.width * scale}px`, height: `${canvas.height * scale}px` });
    Object.assign(canvas.parentElement.style, { width: `${w * scale}px`, height: `${h * scale}px` });
    // Nor is the rest worth drawing. OpenGL counts rows from the bottom.
    const gl = canvas.getContext("webgl") ?? canvas.getContext("webgl2");
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(0, canvas.height - h, w, h);
    report("cancel"); // whatever was under the finger has moved
  },
});

// Told of a resize, Pyxel would scale the picture itself.
listen("resize", (event) => window.pyxelContext?.initialized && event.stopImmediatePropagation());

// Pyxel cannot rebuild what it kept on the graphics card, so the page starts again from the saved game.
function recoverFromLostContext(save) {
  pyxelContext.canvas.addEventListener("webglcontextlost", () => {
    save();
    if (document.hidden) listen("visibilitychange", () => location.reload());
    else location.reload();
  });
}
