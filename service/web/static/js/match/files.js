// What can be taken away from a match.

import { button } from "../shell/controls.js";
import { download } from "../shell/dom.js";

export const exportButton = (api, path, label, attributes) =>
  button(label, async () => download(`${path.split("/").at(-1)}.json`, await api.file(`${path}/export`)), attributes);
