/** In milliseconds. CPU time leaves out waits for the disk, and for a core on a busy machine. */
export interface Stall {
  wall: number;
  cpu: number;
  /** The CPU time of the whole work, which is what the stall would be if it never paused. */
  totalCpu: number;
}

function cpuNow(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

/** The longest that a one-millisecond timer is kept waiting while `work` runs. */
export async function longestStall(work: () => Promise<unknown>): Promise<Stall> {
  const start = cpuNow();
  const longest = { wall: 0, cpu: 0 };
  let last = { wall: performance.now(), cpu: start };
  const tick = (): void => {
    const now = { wall: performance.now(), cpu: cpuNow() };
    longest.wall = Math.max(longest.wall, now.wall - last.wall);
    longest.cpu = Math.max(longest.cpu, now.cpu - last.cpu);
    last = now;
  };
  const timer = setInterval(tick, 1);
  try {
    await work();
  } finally {
    clearInterval(timer);
  }
  tick();
  return { ...longest, totalCpu: cpuNow() - start };
}
