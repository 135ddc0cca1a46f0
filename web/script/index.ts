/** What the page's Rust calls; `page/src/script.rs` declares the same names. */

export { assets } from "./assets";
export { compress, expand } from "./compression";
export { copyText, focusButton, renderMarkdown, scrollTo } from "./dom";
export { Editor } from "./editor";
export { download, exportedPage, zip } from "./files";
export { connectHost, isFramed, reportHeight, reportToHost, scormLearner } from "./host";
export { watchMatrix } from "./matrix";
export { keepOffline } from "./offline";
export { Thread } from "./thread";
