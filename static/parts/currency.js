const EURO = "AT BE BG CY DE EE ES FI FR GR HR IE IT LT LU LV MT NL PT SI SK".split(" ");

/** The sign of the money that new problems are most likely wanted in, from the region in the browser's language. */
export function localCurrency() {
  const region = navigator.language?.match(/-([A-Z]{2})\b/)?.[1] ?? "";
  return region === "GB" ? "£" : region === "IN" ? "₹" : EURO.includes(region) ? "€" : "$";
}
