// Runs the page's own program a second time, where it finds `reviewJob` and works that out. Its last message is `null`.

addEventListener("message", async ({ data: { script, program, job } }) => {
  const tell = Reflect.get(globalThis, "postMessage").bind(globalThis);
  Object.assign(globalThis, { reviewJob: job, tellOfReview: tell });
  try {
    await (await import(script)).default({ module_or_path: program });
  } finally {
    tell(null);
  }
});

export {};
