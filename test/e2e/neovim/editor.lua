-- Uses the server through Neovim's own client, and gives what a person would see.
local editor = {}

function editor.wait_for(what, ready)
  assert(vim.wait(60000, ready, 10), 'Neovim never got ' .. what)
end

function editor.first_diagnostic_of(file)
  vim.cmd.edit(file)
  editor.wait_for('diagnostics', function() return #vim.diagnostic.get(0) > 0 end)
  return vim.diagnostic.get(0)[1]
end

local function floating_text()
  for _, window in ipairs(vim.api.nvim_list_wins()) do
    if vim.api.nvim_win_get_config(window).relative ~= '' then
      return table.concat(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, false), '\n')
    end
  end
end

function editor.hover_on(word)
  vim.fn.search(word)
  vim.lsp.buf.hover()
  editor.wait_for('a hover', floating_text)
  return floating_text()
end

function editor.first_completion_at_end()
  local position = { line = vim.fn.line('$') - 1, character = #vim.fn.getline('$') }
  local asked = { textDocument = vim.lsp.util.make_text_document_params(), position = position }
  local answer = vim.lsp.get_clients()[1]:request_sync('textDocument/completion', asked, 60000, vim.fn.bufnr())
  return answer.result.items[1].label
end

return editor
