scdoc = find_program('scdoc')
foreach page : ['glassld.1', 'elfdump.1', 'with-glassld.1', 'glassld-checks.7']
  custom_target(page, input: page + '.scd', output: page, command: scdoc, feed: true, capture: true,
    install: true, install_dir: get_option('mandir') / 'man' + page.split('.')[1])
endforeach
