// The part "embed": the view that writes the code for another page.

import { provide } from "../parts/kit.js";
import { EmbedView } from "./view.js";

provide({ mount: (shell) => new EmbedView(shell) });
