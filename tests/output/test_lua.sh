source "$(dirname "$0")/cases.sh"

# expect_where CASE EXPRESSION EVENTS
expect_where() {
    expect_equal "$(on_case "$1" --where "$2" | jq -r .event | xargs)" "$3"
}

test_where_sees_the_keys_of_the_json_object() {
    trace a.etl "guid=$STRINGS id=1 level=4 opcode=2 keywords=0x8000000000000010 pid=7 \
        tid=0xFFFFFFFF cpu=3 raw_time=1234567 $ITEMS : 0000 07 abcd" "guid=$STRINGS id=1 : 0000"
    local fact
    for fact in 'time == "2020-01-01T00:00:00.1234567Z"' 'seconds == 0.1234567' \
        'ticks == 132223104001234567' 'keywords == 0x8000000000000010' \
        'provider == "Acme-Strings" and event == "Counted" and id == 1 and version == 0 and cpu == 3' \
        "guid == '$STRINGS' and activity == '$UNKNOWN'" 'opcode == 2 and level == 4' \
        'pid == 7 and tid == nil' 'related_activity:sub(1, 8) == "00000001"' 'sid == "S-1-5-18"' \
        '#stack == 2 and stack[2] == 0x80403020' 'rest == "abcd" and not error' \
        'payload == "000007abcd" and decoder == "table"' 'fields.After == 7'; do
        expect_equal "$(on_strings --where "$fact" | jq .cpu):$fact" "3:$fact"
    done
    expect_equal "$(on_strings -w error | jq -r .error)" "the payload ends inside After"
}

test_values_have_lua_types() {
    expect_where values 'fields.Result == 0x80004005 and fields.Byte & 2 ~= 0' Hex
    expect_where values 'fields.Long == math.mininteger and fields.Byte == -128' Signed
    expect_where values 'fields.Float == 0.1 and fields.Double == 0.1' Reals
    expect_where values 'fields.Float ~= fields.Float and fields.Double == -math.huge' Reals
    expect_where values 'fields.Wide == true and fields.Narrow == false' Truth
    expect_where values 'fields.Port == 443 and fields.Address == "192.168.0.1"' Endpoint
    expect_where values 'fields.States[2] == 7 and etw.label(fields, "Flags") == "A|B|0x20"' Mapped
    expect_where structure 'fields.a.n.v == 5' Nested
    expect_where structure 'fields.Rows[1].Cells[2].v == -1 and fields.Rows[2].Last == 9' Lists
    expect_where strings 'fields.Text == "café€"' LastNarrow
}

test_the_top_bit_of_64_follows_luas_own_numerals() {
    expect_where values 'fields.Long > 4096' Unsigned
    expect_where values 'fields.Long == 18446744073709551615' Unsigned
    expect_where values 'etw.text(fields, "Long") == "18446744073709551615"' Unsigned
    expect_where values 'etw.bits(fields, "Long") == 0xffffffffffffffff' Unsigned
    expect_where structure 'fields.Address == 0xfffff80080401000' Pointer
    expect_where structure 'math.ult(0xffff000000000000, fields.Address)' Pointer
}

test_a_question_about_a_missing_field_is_not_true() {
    expect_where values 'fields.Short > 4096' Unsigned
    expect_where values 'fields.Port <= 443 or fields.Short < 0' "Signed Endpoint"
    expect_where values 'fields.Name:find("a") or fields.User:find("x") or fields.Port == 443' "Sid Endpoint"
    expect_where values 'fields.Flags & 2 ~= 0' Mapped
    expect_where values 'string.find(fields.User, "^S")' Sid
    expect_equal "$(on_case structure -w 'not event and type(fields) == "table" and not fields.a' | wc -l)" 1
}

test_wheres_add_up_and_come_before_the_limit() {
    expect_equal "$(on_case values -w 'id > 3' -w 'id % 2 == 1' --limit 2 | jq .id | xargs)" "5 7"
    expect_equal "$(on_case values -w 'id == 8' --summary | jq .records)" 2
}

test_mistakes_in_where_are_explained() {
    expect_status 2 on_case values --where 'id = 4'
    expect_in err "equality is =="
    expect_status 2 on_case values --where ''
    expect_status 1 on_case values --where 'Port > 1'
    expect_in err "fields.Port"
    expect_status 1 on_case values --where 'process == "a"'
    expect_in err "needs --names"
    echo old >kept
    expect_status 1 on_case values --where 'fields.User > 1' -o kept
    expect_in err "--where 'fields.User > 1': attempt to compare"
    expect_in err "Acme-Values Sid, at 2020-01-01"
    expect_equal "$(cat kept)" old
    expect_status 0 on_case values --where 'fields.port == 443 or fields.Nothing or fields.Short'
    expect_in err "has a field 'port'; did you mean 'Port'?"
    expect_in err "has a field 'Nothing'"
    expect_not_in err Short
}

test_a_script_aggregates_with_its_three_hooks() {
    cat >count.lua <<'END'
local counts = {}
function on_begin() print("event", "count") end
function on_event(e) counts[e.event] = (counts[e.event] or 0) + 1 end
function on_end()
  for name, count in etw.sorted(counts, true) do io.write(name, "=", count, " ") end
  for name in etw.sorted(counts) do io.stdout:write(name:sub(1, 1)) end
end
END
    expect_status 0 on_case values --script count.lua --where 'id >= 8' --limit 6 -o result
    expect_equal "$(cat out result)" $'event\tcount\nMapped=2 Reals=2 Moments=1 Truth=1 MMRT'
}

test_a_record_that_a_script_keeps_stays_good() {
    trace a.etl "use guid=$STRINGS" "id=1 $ITEMS : 0200 6100 07" "id=3 times=30000 : 01000000 4100*20"
    cat >keep.lua <<'END'
local first, last
function on_event(e)
  if e.id == 1 then first = e end
  last = e.fields
end
function on_end()
  collectgarbage()
  print(first.fields.Text, last.Number, first.fields.After, first.sid, first.stack[1])
  for key in pairs(first) do io.write(key, " ") end
  for name, value in pairs(first.fields) do io.write(name, "=", value, " ") end
end
END
    expect_equal "$(on_strings --script keep.lua | xargs)" "a 1 7 S-1-5-18 16 $(
        on_strings --raw -e 1 | jq -r 'keys_unsorted[]' | xargs) Text=a After=7"
}

test_fields_are_converted_only_when_read() {
    trace a.etl "guid=$STRINGS id=6 : 0080 41*32768"
    cat >lazy.lua <<'END'
function on_event(e)
  collectgarbage("stop")
  local before = collectgarbage("count")
  local fields = e.fields
  local untouched = collectgarbage("count") - before
  print(untouched < 1, #fields.Text, collectgarbage("count") - before > 32)
end
END
    expect_equal "$(on_strings -e 6 --script lazy.lua | xargs)" "true 32768 true"
}

test_output_is_the_same_for_any_number_of_threads() {
    trace a.etl "use guid=$STRINGS" "id=3 times=5000 : 01000000 4100*20" "id=4 cpu=2 times=5000 : 02000000 41"
    echo 'function on_event(e) print(e.time, e.fields.Text, math.random(1000)) end' >all.lua
    local threads
    for threads in 1 4; do
        on_strings -j $threads -w 'ticks % 3 > 0' >"where.$threads"
        on_strings -j $threads --script all.lua >"script.$threads"
    done
    cmp where.1 where.4
    cmp script.1 script.4
    expect_equal "$(wc -l <script.1)" 10001
    on_strings --script all.lua 2>err | head -1 >/dev/null
    expect_equal "$(cat err)" ""
    expect_status 1 on_strings --script all.lua -o /dev/full
    expect_in err "No space left"
}

test_a_script_can_stop_the_reading() {
    trace a.etl "guid=$STRINGS id=3 times=5000 : 01000000"
    echo 'n = 0 function on_event() n = n + 1 if n == 3 then etw.stop() end end function on_end() print(n) end' >stop.lua
    expect_equal "$(on_strings --script stop.lua)" 3
}

# expect_fault LINE TEXT SOURCE
expect_fault() {
    local path='a folder with a name that is longer than Lua would ever show in full/é.lua'
    mkdir -p "${path%/*}"
    printf '%b' "$3" >"$path"
    echo old >kept
    expect_status 1 on_case values --script "$path" -o kept
    expect_in err "$path$1: error: $2"
    expect_equal "$(cat kept)$(compgen -G '.etw-*' || :)" old
}

test_a_fault_in_a_script_names_its_line() {
    expect_fault :2 "unexpected symbol" '\nx = = 1'
    expect_fault :3 "attempt to perform arithmetic" '\nfunction on_event(e)\n return e.fields.X + 1 end'
    expect_in err "Kernel EventTrace/Header, at 2020"
    expect_fault :2 "plain" 'function on_end()\n error("plain", 0) end'
    expect_fault :1 "an error with no message" 'error({})'
    expect_fault :1 "os.exit is not available" 'function on_begin() os.exit(0) end'
    expect_fault :1 "bad argument #1 to 'text'" 'function on_event(e) etw.text({}, "a") end'
    expect_fault "" "it defines none of" 'function event() end'
    expect_status 1 on_case values --script missing.lua
    expect_in err missing.lua
    expect_status 2 on_case values --script a.lua --format csv
}

test_a_script_may_be_saved_as_windows_saves_it() {
    printf '#!/usr/bin/env etwcat\r\nfunction on_end()\r\n print("é")\r\n error("x") end\r\n' |
        iconv -f UTF-8 -t UTF-16 >wide.lua
    expect_status 1 on_case values --script wide.lua
    expect_equal "$(cat out err)" $'é\nwide.lua:4: error: x'
}

test_print_keeps_a_trace_from_driving_the_terminal() {
    trace a.etl "$(narrow '\e[2Jx')"
    echo 'function on_event(e) print(e.fields.Text) end' >show.lua
    on_terminal "etwcat -q -s '$CASES/strings.man' -e 4 --script show.lua a.etl"
    expect_in out '\u001b[2Jx'
    expect_equal "$(on_strings -e 4 --script show.lua)" $'\e[2Jx'
}

run_tests
