// Walks the built declaration files, to list all that a program can name.
import { basename, join, posix } from 'node:path';
import {
  API,
  type Checker,
  ModuleKind,
  SignatureKind,
  SymbolFlags,
  type Type,
  type Symbol as TypeScriptSymbol,
} from 'typescript/sync';
import { publishedPackages, root } from '../workspace.ts';

export interface Declared {
  /** Such as `core type Scope.recall`. `(1)` stands for a second argument, and `()` for a result. */
  path: string;
  comment: string;
  /** Whether that comment has an `@example`. */
  hasExample: boolean;
  isMethod?: boolean;
}

interface Export {
  entry: string;
  name: string;
  symbol: TypeScriptSymbol;
}

interface Walk {
  checker: Checker;
  /** Types that are listed under their own names, and so not again wherever they are used. */
  named: ReadonlySet<string>;
  found: Declared[];
}

const PRIVATE_NAME = /^(#|__)/;
/** Their arguments and results are the AI SDK's, and are checked against each of its versions. */
const CALLED_BY_FRAMEWORK = new Set(['wrapGenerate', 'wrapStream']);

export function publicDeclarations(): Declared[] {
  const entries = publicEntries();
  const api = new API({ cwd: root });
  try {
    const options = { module: ModuleKind.NodeNext, strict: true };
    const { checker } = api.createProgram([...entries.values()], options).getProject();
    const exported = [...entries].flatMap(([entry, file]) => exportsOf(checker, entry, file));
    const walk: Walk = { checker, named: new Set(exported.map(({ name }) => name)), found: [] };
    for (const each of exported) visitExport(walk, each);
    return walk.found;
  } finally {
    api.close();
  }
}

/** Each entry's declaration file, by a name such as `core/adapter`. */
function publicEntries(): Map<string, string> {
  const entries = new Map<string, string>();
  for (const { folder, exports } of publishedPackages()) {
    for (const [subpath, target] of Object.entries(exports)) {
      if (typeof target === 'string' || subpath.startsWith('./internal')) continue;
      entries.set(posix.join(basename(folder), subpath), join(folder, target.types));
    }
  }
  return entries;
}

function exportsOf(checker: Checker, entry: string, file: string): Export[] {
  const module = checker.getSymbolOfSourceFile(file);
  if (!module) throw new Error(`${file} is missing. Run pnpm build.`);
  return checker.getExportsOfModule(module).map((symbol) => ({
    entry,
    name: symbol.name,
    symbol: symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
  }));
}

function visitExport(walk: Walk, { entry, name, symbol }: Export): void {
  const { checker, found } = walk;
  if (symbol.flags & SymbolFlags.Value) {
    const path = `${entry} value ${name}`;
    found.push({ path, ...documentationOf(checker, symbol) });
    visitParts(walk, path, checker.getTypeOfSymbol(symbol), []);
  }
  if (symbol.flags & SymbolFlags.Type) {
    visitParts(walk, `${entry} type ${name}`, checker.getDeclaredTypeOfSymbol(symbol), []);
  }
}

function documentationOf(checker: Checker, symbol: TypeScriptSymbol): Pick<Declared, 'comment' | 'hasExample'> {
  return {
    comment: checker.getDocumentationCommentOfSymbol(symbol),
    hasExample: checker.getJsDocTagsOfSymbol(symbol).some(({ name }) => name === 'example'),
  };
}

function isOurs(symbol: TypeScriptSymbol): boolean {
  return symbol.declarations.some(({ path }) => !path.includes('/node_modules/'));
}

/** Neither ours, nor one of the language's own types, such as `Promise`. */
function isFrameworks(symbol: TypeScriptSymbol): boolean {
  const isBuiltIn = symbol.declarations.some(({ path }) => basename(path).startsWith('lib.'));
  return symbol.declarations.length > 0 && !isBuiltIn && !isOurs(symbol);
}

/** `within` holds the types that this one is a part of, so that a recursive type ends. */
function visitType(walk: Walk, path: string, given: Type, within: readonly Type[]): void {
  const type = walk.checker.getNonNullableType(given);
  const symbol = type.getAliasSymbol() ?? type.getSymbol();
  const name = symbol?.name ?? '';
  const isListedElsewhere = walk.named.has(name) || within.includes(type);
  if (isListedElsewhere || (symbol && isFrameworks(symbol))) return;
  visitParts(walk, path, type, within);
}

function visitParts(walk: Walk, path: string, type: Type, outer: readonly Type[]): void {
  const within = [...outer, type];
  if (type.isUnionType()) {
    for (const choice of type.getTypes()) visitType(walk, path, choice, within);
  } else {
    // What a promise or an array holds is listed as if it were given directly.
    const held = type.isTypeReference() ? walk.checker.getTypeArguments(type) : [];
    for (const argument of held) visitType(walk, path, argument, within);
    visitMembers(walk, path, type, within);
    visitSignatures(walk, path, type, within);
  }
}

function visitMembers(walk: Walk, owner: string, type: Type, within: readonly Type[]): void {
  const { checker, found } = walk;
  for (const member of checker.getPropertiesOfType(type)) {
    if (!isOurs(member) || PRIVATE_NAME.test(member.name)) continue;
    const path = `${owner}.${member.name}`;
    found.push({
      path,
      isMethod: (member.flags & SymbolFlags.Method) !== 0,
      ...documentationOf(checker, member),
    });
    if (CALLED_BY_FRAMEWORK.has(member.name)) continue;
    visitType(walk, path, checker.getTypeOfSymbol(member), within);
  }
}

function visitSignatures(walk: Walk, owner: string, type: Type, within: readonly Type[]): void {
  const { checker } = walk;
  const kinds = [SignatureKind.Call, SignatureKind.Construct];
  for (const signature of kinds.flatMap((kind) => checker.getSignaturesOfType(type, kind))) {
    for (const [place, parameter] of signature.getParameters().entries()) {
      visitType(walk, `${owner}(${place})`, checker.getTypeOfSymbol(parameter), within);
    }
    visitType(walk, `${owner}()`, checker.getReturnTypeOfSignature(signature), within);
  }
}
