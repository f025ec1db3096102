// Runs first in every page, and notes what goes wrong where the test can read it, even from the
// next page. WebKit's driver has no other way to tell.
{
  const note = (...words) => {
    const errors = JSON.parse(sessionStorage.errors ?? "[]");
    sessionStorage.errors = JSON.stringify([...errors, words.join(" ")]);
  };
  console.error = note;
  addEventListener("error", ({ message, filename }) => note(message, filename));
  addEventListener("unhandledrejection", ({ reason }) => note(reason, reason?.stack));
  addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) =>
    note(effectiveDirective, blockedURI),
  );
}
