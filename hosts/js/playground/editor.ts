import type { CompletionSource } from "@codemirror/autocomplete";
import { StreamLanguage, indentUnit } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { lintGutter, setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { oneDark } from "@codemirror/theme-one-dark";
import { EditorView, basicSetup } from "codemirror";
import type { Problem } from "../src/errors.js";

/** One file at a time. Each keeps its own history of edits. */
export class Editor {
  path = "";
  readonly #view: EditorView;
  readonly #shelved = new Map<string, EditorState>();

  constructor(
    parent: HTMLElement,
    private readonly complete: CompletionSource,
    private readonly on_edit: (path: string, text: string) => void,
  ) {
    this.#view = new EditorView({ parent });
    new ResizeObserver(() => this.#keep_cursor_in_sight()).observe(parent);
  }

  /** The list of problems takes its room from the editor, most often while a line is half typed. */
  #keep_cursor_in_sight(): void {
    if (this.#view.hasFocus) this.#view.dispatch({ scrollIntoView: true });
  }

  #state_of(path: string, doc: string): EditorState {
    const language = StreamLanguage.define(lua);
    const extensions = [
      basicSetup,
      oneDark,
      lintGutter(),
      indentUnit.of("\t"),
      path.endsWith(".luau")
        ? [language, language.data.of({ autocomplete: this.complete }), EditorView.lineWrapping]
        : [],
      EditorView.contentAttributes.of({ "aria-label": "Code" }),
      EditorView.updateListener.of((update) => update.docChanged && this.on_edit(path, update.state.doc.toString())),
    ];
    return EditorState.create({ doc, extensions });
  }

  open(path: string, text: string): void {
    this.#shelved.set(this.path, this.#view.state);
    this.path = path;
    this.#view.setState(this.#shelved.get(path) ?? this.#state_of(path, text));
  }

  /** For another game, whose files may have the same paths. */
  forget(): void {
    this.#shelved.clear();
    this.path = "";
  }

  /** As an edit that can be undone. */
  replace(text: string): void {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: text } });
  }

  #line(number = 1) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(Math.max(number, 1), doc.lines));
  }

  go_to(line: number | undefined): void {
    this.#view.dispatch({ selection: { anchor: this.#line(line).from }, scrollIntoView: true });
    this.#view.focus();
  }

  mark(problems: Problem[]): void {
    const diagnose = ({ line, message, help }: Problem): Diagnostic => {
      const { from, to } = this.#line(line);
      return { from, to, severity: "error", message: help ? `${message}\n${help}` : message };
    };
    const own = problems.filter((problem) => problem.file === this.path);
    this.#view.dispatch(setDiagnostics(this.#view.state, own.map(diagnose)));
  }
}
