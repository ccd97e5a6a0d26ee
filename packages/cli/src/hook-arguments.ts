const TAKES_VALUE = /^--(db|user|agent|shared|time-zone|host)$/;

/**
 * The arguments for the hook, if that is the command. Decided without the argument parser, which is slow to load and
 * would answer a bad flag with a status that the host treats as a failure.
 */
export function hookArguments(args: readonly string[]): string[] | undefined {
  const isCommand = (arg: string, index: number): boolean => {
    const before = args[index - 1] ?? '';
    if (arg.startsWith('-')) return false;
    // An empty variable in `--user $NAME hook` leaves the command where the value should be.
    if (arg === 'hook') return !TAKES_VALUE.test(before) || index === args.length - 1;
    return !/^--(?!json$|semantic$)[^=]+$/.test(before);
  };
  const position = args.findIndex(isCommand);
  return args[position] === 'hook' ? args.toSpliced(position, 1) : undefined;
}
