"""Holds a solution to the judges' Python, whichever version runs it."""

from __future__ import annotations

import sys

TYPE_CHECKING = False  # The command loads this in every run, and most runs need no other module.
if TYPE_CHECKING:
    import ast
    from types import CodeType

JUDGES_MINOR = 11


def compile_plain(source: str, path: str) -> CodeType:
    import ast

    try:
        return compile_tree(ast.parse(source, path), path)
    except RecursionError:  # A tree may not nest as deeply as a text.
        return compile(source, path, "exec", dont_inherit=True)


def compile_tree(tree: ast.Module, path: str) -> CodeType:
    import ast

    if sys.version_info >= (3, 14) and not postpones_annotations(tree):
        evaluate_annotations(tree, is_in_function=False)
    return compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)


def postpones_annotations(tree: ast.Module) -> bool:
    import ast

    imports = [it for it in tree.body if isinstance(it, ast.ImportFrom)]
    features = [name.name for it in imports if it.module == "__future__" for name in it.names]
    return "annotations" in features


def evaluate_annotations(node: ast.AST, is_in_function: bool) -> None:
    """Python 3.14 leaves annotations unread. This makes statements of those that 3.11 reads."""
    import ast

    def evaluation(annotation: ast.expr) -> ast.stmt:
        # In a tuple, a string is no docstring, and `*Shape` is allowed.
        return ast.copy_location(ast.Expr(ast.Tuple([annotation], ast.Load())), annotation)

    for field in ("body", "orelse", "finalbody", "handlers", "cases"):
        block: list[ast.AST] = []
        for child in getattr(node, field, []):
            if isinstance(child, (ast.FunctionDef, ast.AsyncFunctionDef)):
                evaluate_annotations(child, is_in_function=True)
                parameters = [it for it in ast.walk(child.args) if isinstance(it, ast.arg)]
                annotations = [*(it.annotation for it in parameters), child.returns]
                if not child.type_params:  # Those are unknown outside the function.
                    block += [evaluation(it) for it in annotations if it]
            else:
                evaluate_annotations(child, is_in_function and not isinstance(child, ast.ClassDef))
            block.append(child)
            if isinstance(child, ast.AnnAssign) and not is_in_function:
                block.append(evaluation(child.annotation))
        if block:
            setattr(node, field, block)


def objections(source: str) -> list[dict[str, object]]:
    """The judge's `Objection`s to a source that this Python compiles."""
    import ast

    for minor in range(sys.version_info.minor - 1, JUDGES_MINOR - 1, -1):
        try:
            ast.parse(source, feature_version=(3, minor))
            if minor == 11:
                parse_f_strings_as_before_3_12(source)
        except RecursionError:
            break
        except SyntaxError as error:
            versions = {"needs": f"Python 3.{minor + 1}", "judges": f"Python 3.{JUDGES_MINOR}"}
            place = {"message": error.msg, "line": error.lineno}
            return [{"kind": "newer-language", **versions, **place}]
    return []


def parse_f_strings_as_before_3_12(source: str) -> None:
    """They were read as plain strings first. `feature_version` does not bring that back."""
    import io
    import tokenize

    open_quotes: list[str] = []
    for token in tokenize.generate_tokens(io.StringIO(source, newline=None).readline):
        if token.type == tokenize.FSTRING_END:
            open_quotes.pop()
        # Of the f-strings that have this token between their braces.
        for quote in open_quotes[:-1] if token.type == tokenize.FSTRING_MIDDLE else open_quotes:
            faults = {
                f"its own quotes ({quote})": quote in token.string,
                "a backslash": "\\" in token.string,
                "a comment": token.type == tokenize.COMMENT,
                "a line break": "\n" in token.string and len(quote) == 1,
            }
            for fault in filter(faults.get, faults):
                message = f"f-string expression part cannot include {fault}"
                raise SyntaxError(message, ("", token.start[0], 0, token.line))
        if token.type == tokenize.FSTRING_START:
            open_quotes.append(token.string.lstrip("fFrR"))
