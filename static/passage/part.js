// The part "passage": the reader, and the view that uses it.

import { provide } from "../parts/kit.js";
import * as api from "./api.js";
import { PassageView } from "./view.js";

/** @type {import("../parts/load.js").Part["mount"]} */
const mount = (shell, element) => new PassageView(shell, element);
const part = { mount, api };
provide(part);
