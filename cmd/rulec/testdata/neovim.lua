-- A session in Neovim, through its own client. It ends the editor, with status 1 at the first surprise.

local function await(what, want, get)
  local held = vim.wait(30000, function() return vim.deep_equal(get(), want) end, 20)
  assert(held, what .. ': got ' .. vim.inspect(get()) .. ', want ' .. vim.inspect(want))
end

local function lines(buffer) return vim.api.nvim_buf_get_lines(buffer, 0, -1, true) end

local function set_line(number, text) vim.api.nvim_buf_set_lines(0, number - 1, number, false, { text }) end

local function go_to(number, word) vim.api.nvim_win_set_cursor(0, { number, lines(0)[number]:find(word, 1, true) - 1 }) end

-- Each diagnostic is its code and the text under it.
local function await_diagnostics(want)
  await('diagnostics', want, function()
    return vim.tbl_map(function(d)
      local code = d.code or d.user_data.lsp.code
      return code .. ' ' .. (lines(0)[d.lnum + 1] or ''):sub(d.col + 1, d.end_col)
    end, vim.diagnostic.get(0))
  end)
end

local function client() return (vim.lsp.get_clients or vim.lsp.get_active_clients)()[1] end

local function session()
  local rules = {
    'ruleset game language en "Game"',
    'enum Zone "Zone" { head "Head 🎲", žebro "Rib" }',
    'const bonus = 2 "Bonus"',
    'const hint = "🎲 Aim for {bonus}."',
    'rule most(on: bool "🎲 Žebro") -> int { return bonsu }',
  }
  vim.fn.mkdir('game/locales', 'p')
  vim.fn.writefile(vim.tbl_map(function(line) return line .. '\r' end, rules), 'game/game.rules')
  vim.cmd('edit game/game.rules')
  local game = vim.api.nvim_get_current_buf()
  await_diagnostics({ 'unknown-name bonsu' })

  set_line(5, 'expect Zone.head != Zone.')
  local line, encoding = lines(0)[5], client().offset_encoding
  local params = vim.lsp.util.make_position_params(0, encoding)
  params.position = { line = 4, character = #line }
  local items = vim.lsp.buf_request_sync(0, 'textDocument/completion', params, 30000)[client().id].result
  await('completion', { 'head', 'žebro' }, function() return vim.tbl_map(function(item) return item.label end, items) end)

  set_line(5, 'expect   bonus≥3')
  await_diagnostics({ 'expect-failed bonus≥3' })
  set_line(5, 'expect   bonus≥2')
  await_diagnostics({})
  local format = vim.lsp.buf.format or vim.lsp.buf.formatting
  format({ async = true })
  await('formatting', 'expect bonus >= 2', function() return lines(game)[5] end)
  await('lines after formatting', 5, function() return #lines(game) end)

  vim.fn.writefile({ 'msgctxt "hint"', 'msgid "🎲 Aim for {bonus}."', 'msgstr "Zielen bringt {bonus}."' }, 'game/locales/de.po')
  go_to(3, 'bonus')
  vim.lsp.buf.rename('přídavek')
  await('rename', { 'const přídavek = 2 "Bonus"', 'const hint = "🎲 Aim for {přídavek}."', 'expect přídavek >= 2' },
    function() return vim.list_slice(lines(game), 3) end)
  vim.cmd('wall | edit game/locales/de.po')
  await('the translation', { 'msgctxt "hint"', 'msgid "🎲 Aim for {přídavek}."', 'msgstr "Zielen bringt {přídavek}."' },
    function() return lines(0) end)

  set_line(3, 'msgstr "Zielen')
  await('diagnostics of the translation', true, function()
    return #vim.diagnostic.get(0, { lnum = 2, severity = vim.diagnostic.severity.ERROR }) == 1
  end)
end

local passed, cause = xpcall(session, debug.traceback)
if not passed then
  io.stderr:write('\n', cause, '\n')
end
vim.cmd(passed and 'qall!' or 'cquit')
