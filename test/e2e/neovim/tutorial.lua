local editor = dofile(vim.fs.dirname(arg[0]) .. '/editor.lua')

io.stdout:write(vim.json.encode({
  message = editor.first_diagnostic_of('evening.lights').message,
  hover = editor.hover_on('over'),
  completion = editor.first_completion_at_end(),
}))
