// What a bundler gets for "letx". Importing it defines <letx-solver>.

export { load } from "../letx.js";
