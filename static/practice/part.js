// The part "practice": teachers' keys, the modes hint and practice, and the Practice view.

import { provide } from "../parts/kit.js";
import { guide } from "./guide.js";
import { PracticeView } from "./view.js";

/** @type {import("../parts/load.js").Part["mount"]} */
const mount = (shell, element) => new PracticeView(shell, element);
const part = { mount, guide };
provide(part);
