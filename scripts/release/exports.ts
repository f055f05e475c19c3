import ts from 'typescript';
import { inPackage } from '../../lib/paths/package-root.ts';
import manifest from '../../package.json' with { type: 'json' };

const sources = {
  'paraf/client': inPackage('lib', 'client', 'index.ts'),
  'paraf/verify': inPackage('lib', 'verify.ts'),
};

/** What a program can import or run. A name that is only a type reads `type Name`. */
export function exportedNames(): Record<string, string[]> {
  const options = { module: ts.ModuleKind.NodeNext, noLib: true, types: [] };
  const program = ts.createProgram(Object.values(sources), options);
  const checker = program.getTypeChecker();

  function namesIn(path: string): string[] {
    const file = program.getSourceFile(path);
    const module = file && checker.getSymbolAtLocation(file);
    if (!module) throw new Error(`${path} is not a module.`);
    const values = checker.getTypeOfSymbol(module);
    const names = checker.getExportsOfModule(module).map(({ name }) => name);
    return names.map((name) => (values.getProperty(name) ? name : `type ${name}`)).sort();
  }

  return {
    bin: Object.keys(manifest.bin),
    exports: Object.keys(manifest.exports),
    ...Object.fromEntries(Object.entries(sources).map(([name, path]) => [name, namesIn(path)])),
  };
}
