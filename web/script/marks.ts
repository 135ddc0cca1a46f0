/** What is drawn over the text. Invariant: marks move with the text they are on until new ones replace them. */

import { type EditorState, type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { type Region, rangeOf } from "./positions";

/** `faultline_model::marks::Marks`. */
export interface Marks {
  lines: [line: number, className: string][];
  spans: { region: Region; class: string; note: string }[];
}

/** One set of marks, replaced as a whole. */
export class Layer {
  private readonly replacement = StateEffect.define<Marks>();
  readonly field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (marks, { effects, changes, newDoc }) => {
      const replacement = effects.findLast((effect) => effect.is(this.replacement));
      return replacement ? decorate(newDoc, replacement.value) : marks.map(changes);
    },
    provide: (field) => EditorView.decorations.from(field),
  });

  replace(marks: Marks) {
    return this.replacement.of(marks);
  }

  notesAt(state: EditorState, offset: number): string[] {
    const notes: string[] = [];
    state.field(this.field).between(offset, offset, (_from, _to, { spec }) => {
      if (spec.note) notes.push(spec.note);
    });
    return notes;
  }
}

function decorate(text: Text, { lines, spans }: Marks): DecorationSet {
  const ranges: Range<Decoration>[] = [];
  for (const [line, className] of lines) {
    if (line <= text.lines) ranges.push(Decoration.line({ class: className }).range(text.line(line).from));
  }
  for (const { region, class: className, note } of spans) {
    let { from, to } = rangeOf(text, region);
    // Something missing has no extent, so the nearest character before it carries the mark.
    if (to <= from) {
      to = text.sliceString(0, from + 1).trimEnd().length;
      from = Math.max(0, to - 1);
    }
    if (from < to) ranges.push(Decoration.mark({ class: className, note }).range(from, to));
  }
  return Decoration.set(ranges, true);
}
