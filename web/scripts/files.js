// Files, in and out.
const chooser = Object.assign(document.createElement("input"), { type: "file" });

Object.assign(stormsweeper, {
  files: [], // the bytes of each, or why it cannot be read

  download(name, text) {
    const type = name.endsWith(".csv") ? "text/csv" : "application/json";
    const href = URL.createObjectURL(new Blob([text], { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  askForFile() {
    chooser.value = ""; // or to choose the same file again would be no change
    chooser.click();
  },
});

async function offer(file) {
  try {
    stormsweeper.files.push(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
  } catch {
    stormsweeper.files.push("it has been moved, or the browser may not open it");
  }
}

chooser.onchange = () => chooser.files.length && offer(chooser.files[0]);

listen("dragover", (event) => event.preventDefault());
listen("drop", (event) => {
  event.preventDefault();
  event.stopPropagation();
  const { files, items } = event.dataTransfer;
  if ([...items].some((item) => item.webkitGetAsEntry()?.isDirectory)) stormsweeper.files.push("it is a folder");
  else if (files.length) offer(files[0]);
  else report("paste", event.dataTransfer.getData("text").slice(0, LONGEST_PASTE));
});
