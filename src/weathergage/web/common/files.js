/** Files to and from the person’s device. */

/**
 * @param {string} name
 * @param {Blob | object} content Anything but a Blob is saved as JSON.
 */
export function download(name, content) {
  const blob =
    content instanceof Blob
      ? content
      : new Blob([JSON.stringify(content, null, 1)], { type: "application/json" });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} accept Such as ".csv,.xlsx".
 * @returns {Promise<File | null>} Null if the person thinks better of it.
 */
export function pickFile(accept) {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement("input"), {
      type: "file",
      accept,
      hidden: true,
    });
    input.onchange = input.oncancel = () => {
      resolve(input.files?.[0] ?? null);
      input.remove();
    };
    // An iPhone may ignore one that is not in the document, or lose the file that is chosen.
    document.body.appendChild(input).click();
  });
}
