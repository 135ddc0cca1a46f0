/**
 * The module's editor.
 *
 * Invariant: lines never wrap, so the matrix can line up with them, and Tab is never taken from the keyboard's user.
 */

import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { haskell } from "@codemirror/legacy-modes/mode/haskell";
import { Annotation, EditorState, type Extension, type StateEffect, Transaction } from "@codemirror/state";
import {
  activateHover,
  EditorView,
  highlightSpecialChars,
  hoverTooltip,
  keymap,
  lineNumbers,
  type Tooltip,
  type ViewUpdate,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { StyleModule } from "style-mod";
import { Layer, type Marks } from "./marks";
import { positionOf, type Region, rangeOf } from "./positions";

// CodeMirror would add a <style> element, which a strict content security policy refuses. In a layer, its rules also
// give way to ours.
const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [sheet];
StyleModule.mount = (_root, modules) => {
  const rules = [modules].flat().map((module) => module.getRules());
  sheet.replaceSync(`@layer editor { ${rules.join("\n")} }`);
};

// The mode calls the Prelude's types "builtin" and module prefixes "qualifier". Here whatever has a capital is one kind.
const language = StreamLanguage.define({
  ...haskell,
  token(stream, state) {
    const kind = haskell.token(stream, state);
    return kind === "qualifier" || (kind === "builtin" && /^[A-Z]/.test(stream.current())) ? "type" : kind;
  },
});

const layers = { findings: new Layer(), problems: new Layer(), spotlight: new Layer(), traced: new Layer() };
/** On a change that came from the page, not from typing. */
const fromPage = Annotation.define<boolean>();

export class Editor {
  private readonly view = new EditorView();
  /** The files that are not shown, each with its selection and its undo history. */
  private readonly shelved = new Map<string, EditorState>();
  private file: string | undefined;
  /** Those that wait to be drawn on the present text. */
  private readonly marks: StateEffect<Marks>[] = [];
  /** A pointer that rests on the text hovers again after each edit, and must not take over from the cursor. */
  private isPointerInUse = false;

  constructor(
    /** Gives whether the text may become this. */
    private readonly allows: (text: string) => boolean,
    private readonly changed: (text: string) => void,
    /** With a line from 1, or 0 for none, and a column, or 0 while the pointer is moving. */
    private readonly pointed: (line: number, column: number) => void,
    private readonly typeAt: (line: number, column: number) => Promise<string | undefined>,
  ) {
    const { scrollDOM } = this.view;
    scrollDOM.addEventListener("mousemove", (event) => {
      this.isPointerInUse = true;
      this.pointed(this.lineAtHeight(event.clientY), 0);
    });
    scrollDOM.addEventListener("keydown", () => (this.isPointerInUse = false), { capture: true });
    scrollDOM.addEventListener("mouseleave", () => this.pointed(0, 0));
  }

  get scroller() {
    return this.view.scrollDOM;
  }

  attach(parent: HTMLElement) {
    parent.append(this.view.dom);
  }

  destroy() {
    this.view.destroy();
  }

  /** A change of text that `isUndoable` is one step of the editor's history. */
  show(file: string, text: string, isReadOnly: boolean, isUndoable: boolean) {
    this.drawMarks();
    if (file !== this.file) {
      if (this.file !== undefined) this.shelved.set(this.file, this.view.state);
      this.file = file;
      const fresh = () => EditorState.create({ doc: text, extensions: this.extensions(isReadOnly) });
      this.view.setState(this.shelved.get(file) ?? fresh());
    }
    const shown = this.view.state.doc.toString();
    if (shown !== text) {
      const annotations = [fromPage.of(true), Transaction.addToHistory.of(isUndoable), isolateHistory.of("full")];
      this.view.dispatch({ changes: { from: 0, to: shown.length, insert: text }, annotations, filter: false });
    }
  }

  mark(layer: keyof typeof layers, marks: Marks) {
    // One report replaces several layers, and each transaction lays the editor out again.
    if (this.marks.push(layers[layer].replace(marks)) === 1) queueMicrotask(() => this.drawMarks());
  }

  /** Scrolls only the editor, and only if the line is out of view. */
  reveal(line: number) {
    const { scroller, view } = this;
    const block = view.lineBlockAt(view.state.doc.line(Math.max(1, Math.min(line, view.state.doc.lines))).from);
    const top = view.documentTop + block.top - scroller.getBoundingClientRect().top;
    if (top < 0 || top + block.height > scroller.clientHeight) scroller.scrollTop += top - scroller.clientHeight / 2;
  }

  goTo(region: Region) {
    const { from } = rangeOf(this.view.state.doc, region);
    this.view.dispatch({ selection: { anchor: from }, scrollIntoView: true });
    this.view.focus();
  }

  private drawMarks() {
    if (this.marks.length > 0) this.view.dispatch({ effects: this.marks.splice(0) });
  }

  private extensions(isReadOnly: boolean): Extension {
    const explainAtCursor = (view: EditorView) => {
      activateHover(view, view.state.selection.main.head, 1);
      return true;
    };
    return [
      lineNumbers(),
      highlightSpecialChars(),
      history(),
      keymap.of([{ key: "Mod-i", run: explainAtCursor }, ...defaultKeymap, ...historyKeymap]),
      language,
      syntaxHighlighting(classHighlighter),
      Object.values(layers).map((layer) => layer.field),
      hoverTooltip((_view, offset, side) => this.explain(side < 0 ? offset - 1 : offset), { hideOnChange: true }),
      // The layout rule's tab stops.
      EditorState.tabSize.of(8),
      EditorState.readOnly.of(isReadOnly),
      EditorState.transactionFilter.of((edit) => (!edit.docChanged || this.allows(edit.newDoc.toString()) ? edit : [])),
      EditorView.contentAttributes.of({ "aria-label": "Module", tabindex: "0" }),
      EditorView.scrollMargins.of(() => ({ top: 48, bottom: 48 })),
      EditorView.updateListener.of((update) => this.update(update)),
      // The page opens dropped files, instead of pasting them.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    ];
  }

  private update({ docChanged, selectionSet, transactions, state }: ViewUpdate) {
    if (transactions.some((transaction) => transaction.annotation(fromPage))) return;
    if (docChanged) this.changed(state.doc.toString());
    else if (selectionSet) this.pointed(...positionOf(state.doc, state.selection.main.head));
  }

  private lineAtHeight(height: number) {
    const { view } = this;
    const offset = height - view.documentTop;
    const block = view.lineBlockAtHeight(offset);
    return offset > block.bottom ? 0 : view.state.doc.lineAt(block.from).number;
  }

  private async explain(offset: number): Promise<Tooltip | null> {
    const { state } = this.view;
    if (this.isPointerInUse) this.pointed(...positionOf(state.doc, offset));
    const type = await this.typeAt(...positionOf(state.doc, offset));
    const notes = [layers.problems, layers.findings].flatMap((layer) => layer.notesAt(state, offset));
    if ((!type && notes.length === 0) || this.view.state.doc !== state.doc) return null;
    const dom = document.createElement("div");
    dom.role = "status";
    if (type) dom.appendChild(document.createElement("code")).append(type);
    for (const note of notes) dom.appendChild(document.createElement("p")).append(note);
    const { from, to } = state.wordAt(offset) ?? { from: offset, to: Math.min(offset + 1, state.doc.length) };
    return { pos: from, end: to, above: true, create: () => ({ dom }) };
  }
}
