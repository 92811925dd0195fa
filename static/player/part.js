// The part "player": the student's side of a share link, a one-file worksheet and a SCORM package.

import { provide } from "../parts/kit.js";
import { Player } from "./player.js";

provide({ mount: (shell, element) => new Player(shell, element) });
