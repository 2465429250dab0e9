// The "Build one" dialog. A plain link to the zip would fail without a word when offline.

import { offerDialog } from "./dialog.js";
import { download } from "./download.js";
import { element, write } from "./elements.js";

const ZIP = "mastermind.zip";

export function offerBuild() {
  offerDialog("build", () => write("build-said", ""));
  element("build-zip").onclick = async (event) => {
    event.preventDefault();
    try {
      const response = await fetch(ZIP);
      if (response.ok) download(ZIP, await response.blob());
      write("build-said", response.ok ? "" : `The site gave error ${response.status} for the zip.`);
    } catch {
      write("build-said", "The zip needs a connection. Try again when you are online.");
    }
  };
}
