foreach name : ['attributes', 'branches', 'fields', 'm68k']
  unit_tests += [['target-' + name, files(name + '.c'), target]]
endforeach
