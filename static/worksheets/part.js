// The part "worksheets": the teacher's side of a worksheet.

import { provide } from "../parts/kit.js";
import { Desk } from "./desk.js";

provide({ mount: (shell, element) => new Desk(shell, element) });
