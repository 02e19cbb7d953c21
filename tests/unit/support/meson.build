foreach name : ['containers', 'diagnostics', 'files', 'text']
  unit_tests += [['support-' + name, files(name + '.c'), support]]
endforeach
