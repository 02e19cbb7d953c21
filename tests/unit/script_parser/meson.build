foreach name : ['gnu', 'icf', 'inventory', 'lcf', 'round_trip']
  unit_tests += [['script-' + name, files(name + '.c'), script_parser]]
endforeach
