# Why the package better-sqlite3 cannot be loaded. Each follows a sentence that names the package.

phrase:
  binding.missing: It is not installed. {advice}
  binding.too_new: Version {version} is installed, which needs Node 22.14 or later, and this is Node {node}. {advice}
  binding.unbuilt: Version {version} is installed without its native part, since its install script was blocked or failed. {advice}
  binding.other_node: Version {version} was built for another Node than this one, which is {node}. {advice}
  binding.failed: "Version {version} is installed, but does not load: {reason}. {advice}"
  binding.advice: "In the folder {folder}, run: {command}"
